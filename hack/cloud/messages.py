"""The fields of the autoscaler's `externalgrpc` protocol that the fake cloud uses, by their numbers on the wire.

Messages of one shape share a declaration. Fields that are not declared pass through unread.
"""

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_Field = descriptor_pb2.FieldDescriptorProto
_SCALARS = {str: _Field.TYPE_STRING, int: _Field.TYPE_INT64, bytes: _Field.TYPE_BYTES}
_POOL = descriptor_pool.DescriptorPool()


def _message(title: str, /, **fields: tuple[int, object]) -> type:
    """Each field is its number and its type. A type in a list repeats."""
    file = descriptor_pb2.FileDescriptorProto(name=title, syntax="proto3")
    message = file.message_type.add(name=title)
    for name, (number, kind) in fields.items():
        field = message.field.add(name=name, number=number, label=_Field.LABEL_OPTIONAL)
        if isinstance(kind, list):
            field.label, kind = _Field.LABEL_REPEATED, kind[0]
        if kind in _SCALARS:
            field.type = _SCALARS[kind]
        else:
            field.type, field.type_name = _Field.TYPE_MESSAGE, f".{kind.DESCRIPTOR.name}"
            file.dependency.append(kind.DESCRIPTOR.name)
    _POOL.Add(file)
    return message_factory.GetMessageClass(_POOL.FindMessageTypeByName(title))


Empty = _message("Empty")
Text = _message("Text", text=(1, str))
Number = _message("Number", number=(1, int))
# A template's answer, and also the envelope in which an API server sends an object.
Wrapped = _message("Wrapped", content=(2, bytes))

Group = _message("Group", name=(1, str), minimum=(2, int), maximum=(3, int))
Groups = _message("Groups", groups=(1, [Group]))
Resize = _message("Resize", by=(1, int), group=(2, str))

Node = _message("Node", provider_id=(1, str))
Nodes = _message("Nodes", nodes=(1, [Node]), group=(2, str))

Error = _message("Error", code=(1, str), text=(2, str), kind=(3, int))
Status = _message("Status", state=(1, int), error=(2, Error))
Instance = _message("Instance", provider_id=(1, str), status=(2, Status))
Instances = _message("Instances", instances=(1, [Instance]))
RUNNING, CREATING = 1, 2
OUT_OF_RESOURCES = 1
