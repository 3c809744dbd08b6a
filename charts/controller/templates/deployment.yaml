{{- $ports := include "ports" . | fromJson -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "metadata" . | nindent 2 }}
    high-availability-config.resources.gardener.cloud/type: server
spec:
  replicas: {{ .Values.replicaCount }}
  revisionHistoryLimit: 2
  selector:
    matchLabels:
      {{- include "labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "labels" . | nindent 8 }}
        networking.gardener.cloud/to-dns: allowed
        networking.gardener.cloud/to-runtime-apiserver: allowed
        networking.resources.gardener.cloud/to-all-shoots-kube-apiserver-tcp-443: allowed
        # Which of these leads to the garden depends on the landscape.
        networking.gardener.cloud/to-public-networks: allowed
        networking.gardener.cloud/to-private-networks: allowed
        networking.resources.gardener.cloud/to-garden-virtual-garden-kube-apiserver-tcp-443: allowed
      annotations:
        {{- toYaml (merge (dict) .Values.podAnnotations (include "annotations" . | fromYaml)) | nindent 8 }}
    spec:
      serviceAccountName: {{ include "name" . }}
      priorityClassName: {{ .Values.priorityClassName | quote }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- toYaml . | nindent 6 }}
      {{- end }}
      {{- with .Values.tolerations }}
      tolerations:
        {{- toYaml . | nindent 6 }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: controller
        image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        args:
        - controller
        - --namespace={{ .Release.Namespace }}
        - --max-concurrent-reconciles={{ .Values.maxConcurrentReconciles }}
        - --health-bind-address=:{{ $ports.health }}
        - --metrics-bind-address=:{{ $ports.metrics }}
        - --webhook-bind-address=:{{ $ports.webhook }}
        - --webhook-url=https://{{ include "name" . }}.{{ .Release.Namespace }}:443
        - --default-prices=/etc/autoscaler-priority/default-prices.json
        {{- if include "hasDefaultConfig" . }}
        - --default-config=/etc/autoscaler-priority/default-config.yaml
        {{- end }}
        - --log-level={{ .Values.logLevel }}
        - --log-format={{ .Values.logFormat }}
        {{- if not .Values.shootConstraint }}
        - --no-shoot-constraint
        {{- end }}
        {{- with .Values.priceUnit }}
        - {{ printf "--price-unit=%s" . | replace "$" "$$" | quote }}
        {{- end }}
        - --max-concurrent-moves={{ .Values.maxConcurrentMoves }}
        {{- if not .Values.allowMoveBack }}
        - --no-allow-move-back
        {{- end }}
        {{- if .Values.keepObjects }}
        - --keep-objects
        {{- end }}
        {{- if .Values.imageVectorOverwrite }}
        env:
        - {name: IMAGEVECTOR_OVERWRITE, value: /etc/autoscaler-priority/images-overwrite.yaml}
        {{- end }}
        ports:
        - name: webhook
          containerPort: {{ $ports.webhook }}
        - name: health
          containerPort: {{ $ports.health }}
        - name: metrics
          containerPort: {{ $ports.metrics }}
        startupProbe:
          httpGet: {path: /healthz, port: health}
          periodSeconds: 2
          failureThreshold: 60
        livenessProbe:
          httpGet: {path: /healthz, port: health}
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: health}
          periodSeconds: 5
          timeoutSeconds: 5
        lifecycle:
          # Keeps answering until the Service has dropped this pod.
          preStop:
            sleep: {seconds: 5}
        resources:
          {{- toYaml .Values.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        volumeMounts:
        - {name: config, mountPath: /etc/autoscaler-priority, readOnly: true}
        - {name: tmp, mountPath: /tmp}
      volumes:
      - name: config
        configMap:
          name: {{ include "name" . }}
      # Python's TLS loads certificates only from files.
      - name: tmp
        emptyDir: {medium: Memory, sizeLimit: 8Mi}
