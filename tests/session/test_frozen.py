from dataclasses import FrozenInstanceError, replace

import pytest

from reckon_voice.protocol.commands import Move, Number, Slot


def test_commands_are_equal_only_in_class_and_fields():
    assert len({Slot(1), Slot(1), Slot(2), Number(1)}) == 3
    assert replace(Move(Slot(1)), first=Number(1)) == Move(Number(1)) != Move(Slot(1))
    assert repr(Slot(1)) == "Slot(index=1)"


def test_a_field_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Slot(1).index = 2
