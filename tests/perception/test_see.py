import argparse
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cli import see
from common.errors import UsageError
from conf.settings import Settings
from perception.camera.images import read_image
from tests.perception.fakes import picture


def photo(**cells):
    return Image.fromarray(picture(**cells)[..., ::-1])


@pytest.fixture
def run(colour_weights, capsys):
    def run(*arguments):
        parser = argparse.ArgumentParser()
        see.configure(parser)
        settings = Settings(camera={"weights": colour_weights})
        see.run(parser.parse_args(list(map(str, arguments))), settings)
        return capsys.readouterr().out.splitlines()

    return run


def test_each_picture_gets_a_line_with_boxes_in_its_own_pixels(run, tmp_path):
    photo(person=(1, 1)).resize((960, 960), Image.Resampling.NEAREST).save(tmp_path / "a.png")
    photo().save(tmp_path / "b.webp")
    first, second = map(json.loads, run(tmp_path / "a.png", tmp_path / "b.webp", "--json"))
    assert first == {
        "objects": [{"label": "person", "confidence": 1.0, "box": [320, 320, 640, 640]}],
        "sentence": "You can see a person.",
    }
    assert second["objects"] == []


def test_a_phone_photo_is_turned_upright(run, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    photo(cup=(0, 1)).rotate(90).save(tmp_path / "a.jpg", exif=exif)
    assert run(tmp_path / "a.jpg")[0].endswith("You can see a cup on your left.")


@pytest.mark.parametrize("size", [(1, 1), (5000, 2), (2, 5000)])
def test_a_sliver_of_a_picture_is_an_empty_view(run, tmp_path, size):
    Image.new("RGB", size).save(tmp_path / "a.png")
    assert "nothing" in run(tmp_path / "a.png")[0]


@pytest.mark.parametrize(
    ("mode", "name"), [("L", "a.jpg"), ("CMYK", "a.jpg"), ("RGBA", "a.png"), ("P", "a.gif")]
)
def test_every_colour_mode_reads_alike(tmp_path, mode, name):
    Image.new("RGB", (8, 6), (102, 102, 102)).convert(mode).save(tmp_path / name)
    np.testing.assert_allclose(read_image(tmp_path / name), np.full((6, 8, 3), 102), atol=2)


def test_sixteen_bit_grey_is_scaled(tmp_path):
    Image.fromarray(np.full((4, 4), 0x6600, np.uint16)).save(tmp_path / "a.png")
    assert (read_image(tmp_path / "a.png") == 0x66).all()


def test_a_huge_picture_is_refused_by_its_header(run, tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes((tmp_path / "a.png").read_bytes()[:100])
    with pytest.raises(UsageError, match=r"9000 x 9000.*Scale it down"):
        run(tmp_path / "a.png")


def test_a_missing_or_cut_off_picture_is_refused(run, tmp_path):
    with pytest.raises(UsageError, match="No such file"):
        run(tmp_path / "a.jpg")
    photo(cup=(0, 0)).save(tmp_path / "a.jpg")
    (tmp_path / "a.jpg").write_bytes((tmp_path / "a.jpg").read_bytes()[:-100])
    with pytest.raises(UsageError, match="damaged"):
        run(tmp_path / "a.jpg")


@given(
    st.sampled_from(["jpg", "png", "webp", "bmp", "gif"]),
    st.integers(0, 300),
    st.binary(min_size=1, max_size=4),
)
def test_a_damaged_file_is_read_or_refused_in_one_line(tmp_path, suffix, where, junk):
    path = tmp_path / f"a.{suffix}"
    photo(cup=(0, 0)).save(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:where] + junk + whole[where + len(junk) :])
    try:
        assert read_image(path).shape[2] == 3
    except UsageError as error:
        assert "\n" not in str(error)
