FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY extension extension
# The root is read-only at run time, so bytecode that is missing here is compiled at every start.
RUN python -m venv --without-pip /opt/venv
RUN python -m pip --python /opt/venv/bin/python install --no-cache-dir --no-compile --constraint constraints.txt .
RUN /opt/venv/bin/python -m compileall -q --invalidation-mode unchecked-hash /opt/venv/lib

FROM python:3.13-slim
# The base image ships the standard library without bytecode.
RUN python -m compileall -q -x 'idlelib|site-packages|tkinter|turtledemo' /usr/local/lib/python3.13
COPY --from=build /opt/venv /opt/venv
USER 65532:65532
ENTRYPOINT ["/opt/venv/bin/autoscaler-priority"]
