"""Prints as JSON what ASAM's osi-python or FMPy makes of a file: COMMAND FILE [ARGUMENT]"""

import ctypes
import importlib
import json
import pkgutil
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# The libraries are loaded by name, so that linting needs none of them.
load = importlib.import_module

OUR_PACKAGE = "nearmiss.osi.wire"


def differences(ours: Any, theirs: Any) -> Iterator[str | None]:
    """One entry for each field and each value of an enumeration: None if the standard has the same."""
    for field in ours.field:
        twin = theirs.fields_by_name.get(field.name)
        target = twin and (twin.message_type or twin.enum_type)
        target_name = f".{target.full_name}" if target else ""
        standard = twin and (twin.number, twin.type, twin.is_repeated, target_name)
        named = field.type_name.replace(OUR_PACKAGE, "osi3")
        own = (field.number, field.type, field.label == field.LABEL_REPEATED, named)
        yield None if own == standard else f"{theirs.full_name}.{field.name}: {own}, not {standard}"
    for enum in ours.enum_type:
        for value in enum.value:
            twin = theirs.enum_types_by_name[enum.name].values_by_name.get(value.name)
            yield None if twin and twin.number == value.number else f"{theirs.full_name}.{value.name}"
    for nested in ours.nested_type:
        yield from differences(nested, theirs.nested_types_by_name[nested.name])


def schema(file: str) -> dict[str, Any]:
    """Holds a descriptor set of our messages against the standard's."""
    for module in pkgutil.iter_modules(load("osi3").__path__):
        load(f"osi3.{module.name}")
    pool = load("google.protobuf.descriptor_pool").Default()
    ours = load("google.protobuf.descriptor_pb2").FileDescriptorSet.FromString(Path(file).read_bytes())
    found = [
        difference
        for message in ours.file[0].message_type
        for difference in differences(message, pool.FindMessageTypeByName(f"osi3.{message.name}"))
    ]
    return {"compared": len(found), "differences": [each for each in found if each]}


def trace(file: str, type_name: str) -> list[dict[str, Any]]:
    messages = []
    for message in load("osi3trace.osi_trace").OSITrace(file, type_name):
        size = message.ByteSize()
        message.DiscardUnknownFields()
        if message.ByteSize() != size:
            raise ValueError("a message has fields that the standard lacks")
        as_dict = load("google.protobuf.json_format").MessageToDict
        messages.append(as_dict(message, preserving_proto_field_name=True))
    return messages


def fmu(file: str, views: str) -> dict[str, Any]:
    """Validates the FMU, and gives it the last SensorView of a trace. No part of Nearmiss takes part."""
    with tempfile.TemporaryDirectory() as folder:
        # The FMU is loaded first, because FMPy's NumPy would bring an older C++ library than it needs.
        shutil.unpack_archive(file, folder, "zip")
        ctypes.CDLL(str(next(Path(folder).rglob("*.so"))))
        fmpy = load("fmpy")
        description = fmpy.read_model_description(file)
        references = {variable.name: variable.valueReference for variable in description.modelVariables}
        view = list(load("osi3trace.osi_trace").OSITrace(views))[-1].SerializeToString()
        model = fmpy.instantiate_fmu(folder, description, "CoSimulation")
        model.enterInitializationMode()
        model.exitInitializationMode()
        if description.fmiVersion.startswith("3"):
            model.setBinary([references["OSMPSensorViewIn"]], [view])
            model.doStep(0.0, 0.1)
            update = model.getBinary([references["OSMPTrafficUpdateOut"]])[0]
        else:
            parts = ("base.lo", "base.hi", "size")
            buffer = ctypes.create_string_buffer(view)
            address = ctypes.addressof(buffer)
            inputs = [references[f"OSMPSensorViewIn.{part}"] for part in parts]
            model.setInteger(inputs, [ctypes.c_int32(address).value, address >> 32, len(view)])
            model.doStep(0.0, 0.1)
            low, high, size = model.getInteger([references[f"OSMPTrafficUpdateOut.{part}"] for part in parts])
            update = ctypes.string_at(high << 32 | ctypes.c_uint32(low).value, size)
    position = load("osi3.osi_trafficupdate_pb2").TrafficUpdate.FromString(update).update[0].base.position
    return {"problems": load("fmpy.validation").validate_fmu(file), "x": position.x}


if __name__ == "__main__":
    judges: dict[str, Any] = {"schema": schema, "trace": trace, "fmu": fmu}
    # On a line of its own, since an FMU prints too.
    print("\nresult:", json.dumps(judges[sys.argv[1]](*sys.argv[2:])), flush=True)
