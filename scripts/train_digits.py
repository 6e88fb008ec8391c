#!/usr/bin/python3
"""Trains the network that reads digits, and writes src/picture/weights.inc.

Usage: scripts/train_digits.py PHOTO...

Each PHOTO has its puzzle beside it as a .dat file, as in wichtounet/sudoku_dataset.
docs/pictures.md names the packages that this needs, and the photos that were used.
"""

import ctypes
import functools
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont  # type: ignore[import]

Array = Any
Samples = tuple[Array, Array]  # glyphs, and their classes

ROOT = Path(__file__).resolve().parent.parent
SEED, GRIDS, EPOCHS, BATCH = 1, 1800, 24, 256
FLAT, CELL, GLYPH, STRANGE = 360, 40, 18, 10
LAYERS = [GLYPH * GLYPH, 96, 48, 11]
FONTS = """
    DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSerif DejaVuSerif-Bold DejaVuSansCondensed
    LiberationSans-Regular LiberationSans-Bold LiberationSansNarrow-Bold LiberationSerif-Regular
    LiberationSerif-Bold LiberationMono-Regular NimbusSans-Regular NimbusSans-Bold
    NimbusSansNarrow-Regular NimbusRoman-Regular NimbusMonoPS-Bold C059-Roman C059-Bold P052-Roman
    URWBookman-Light URWBookman-Demi URWGothic-Book URWGothic-Demi OpenSans-Light OpenSans-Regular
    OpenSans-Semibold OpenSans-ExtraBold Roboto-Light Roboto-Regular Roboto-Medium Roboto-Black
    RobotoCondensed-Regular Lato-Light Lato-Regular Lato-Bold Carlito-Regular Carlito-Bold
    ComicNeue-Bold LiberationSans-Italic
""".split()

rng = np.random.default_rng(SEED)


@functools.cache
def library() -> ctypes.CDLL:
    """The recogniser's own C, so that training sees the glyphs that reading will."""
    sources = [ROOT / f"src/picture/{name}.c" for name in ("find", "glyph", "lattice", "raster")]
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-O3", "-shared", "-fPIC", f"-I{ROOT}/include", "-o", f"{folder}/picture.so"]
        subprocess.run(["cc", *flags, *sources], check=True)
        return ctypes.CDLL(f"{folder}/picture.so")


def cut(flat: Array, classes: Array) -> Samples:
    """The glyphs of the cells that are not blank."""
    glyphs = np.zeros((81, GLYPH * GLYPH + 2), np.float32)
    library().nonet_glyphs_cut(np.ascontiguousarray(flat, np.uint8).ctypes, glyphs.ctypes)
    inked = glyphs[:, -1] > 0
    return glyphs[inked, :-2], classes[inked]


def flatten(photo: Path) -> Array:
    """The photo's first grid."""
    grey = np.array(Image.open(photo).convert("L"))
    height, width = grey.shape
    pyramid, meshes = ctypes.create_string_buffer(1024), ctypes.create_string_buffer(1 << 16)
    flat = np.zeros((FLAT, FLAT), np.uint8)
    library().nonet_pyramid_build(pyramid, grey.ctypes, width, height, ctypes.c_size_t(width))
    if library().nonet_find_grids(pyramid, meshes) > 0:
        library().nonet_mesh_flatten(meshes, pyramid, flat.ctypes)
    return flat


@functools.cache
def font(name: str) -> Any:
    return ImageFont.truetype(str(next(Path("/usr/share/fonts").rglob(f"{name}.?tf"))), 64)


@functools.cache
def stamp(name: str, character: str) -> Any:
    """A character's ink, as high as the font's digits."""
    left, _, right, _ = font(name).getbbox(character)
    _, top, _, bottom = font(name).getbbox("8")
    image = Image.new("L", (right - left + 4, bottom - top + 4))
    ImageDraw.Draw(image).text((2 - left, 2 - top), character, 255, font(name))
    return image


def print_mark(page: Any, mark: Any, x: float, y: float, size: Array, ink: float) -> None:
    width, height = size * rng.uniform(0.94, 1.06, 2)
    mark = mark.resize((round(width * mark.width / mark.height) + 1, round(height)), Image.BILINEAR)
    page.paste(int(255 * ink), (round(x - mark.width / 2), round(y - mark.height / 2)), mark)


def print_grid() -> tuple[Any, Array]:
    """The ink of a grid of random digits, pencil marks and strange signs, and their classes."""
    page, classes = Image.new("L", (FLAT, FLAT)), np.zeros(81, np.int64)
    name, has_marks = FONTS[rng.integers(len(FONTS))], rng.random() < 0.4
    size = rng.uniform(16, 31) * np.array([rng.uniform(0.8, 1.15), 1])
    small = size / size[1] * rng.uniform(6, min(11, size[1] * 0.5))
    shift = rng.normal(0, 1.2, 2)
    for cell, kind in enumerate(rng.random(81)):
        x, y = (np.array([cell % 9, cell // 9]) + 0.5) * CELL + shift + rng.normal(0, 0.8, 2)
        digit, ink = int(rng.integers(1, 10)), rng.uniform(0.6, 1)
        if kind < 0.6:
            classes[cell] = digit
            print_mark(page, stamp(name, str(digit)), x, y, size, ink)
        elif kind < 0.72:
            classes[cell] = STRANGE
            turns = [90, 270, 180] if digit in (2, 3, 4, 5, 7) else [90, 270]
            mark = stamp(name, str(digit)).rotate(rng.choice(turns), expand=True)
            scale = mark.height / stamp(name, str(digit)).height
            if kind < 0.62:
                mark, scale = stamp(name, rng.choice(list("ACEFHKMNRUVWXY#+"))), 1
            print_mark(page, mark, x, y, size * scale, ink)
        elif has_marks:
            digits = np.sort(rng.permutation(9)[: rng.choice([1, 2, 2, 3, 3, 4, 5, 7, 9])])
            for i, d in enumerate(digits):
                dx, dy = (d % 3 - 1) * 11.5, (d // 3 - 1) * 11.5
                if kind > 0.9 and len(digits) < 6:
                    dx, dy = (i - (len(digits) - 1) / 2) * small[0] * 0.75, 0
                print_mark(page, stamp(name, str(d + 1)), x + dx, y + dy, small, ink)
        elif kind < 0.8:  # the other side of the page shows through
            mark = stamp(name, str(digit)).transpose(Image.FLIP_LEFT_RIGHT)
            print_mark(page, mark, x + rng.normal(0, 7), y + rng.normal(0, 7), size, ink * 0.2)
    pen, ink = ImageDraw.Draw(page), int(rng.uniform(80, 255))
    for line in range(10):
        width = int(rng.integers(2, 7) if line % 3 == 0 else rng.integers(1, 3))
        a, b, c, d = line * CELL + rng.normal(0, 1.3, 4)
        pen.line([(a, 0), (b, FLAT)], ink, width)
        pen.line([(0, c), (FLAT, d)], ink, width)
    return page, classes


def waves(count: int) -> Array:
    """Smooth noise with about `count` bumps each way."""
    coarse = Image.fromarray(rng.standard_normal((count, count), np.float32))
    return np.array(coarse.resize((FLAT, FLAT), Image.BILINEAR))


def photograph(page: Any) -> Array:
    """The page warped, blurred, shaded and grainy."""
    rows, columns = np.indices((FLAT, FLAT), np.float32)
    warp = rng.uniform(0, 1.3)
    y = np.clip(rows + 0.5 + warp * waves(20), 0, FLAT - 1).astype(np.int32)
    x = np.clip(columns + 0.5 + warp * waves(20), 0, FLAT - 1).astype(np.int32)
    page = Image.fromarray(np.array(page)[y, x])
    page = page.filter(ImageFilter.GaussianBlur(0.4 + 1.9 * rng.random() ** 1.5))
    ink = (np.array(page, np.float32) / 255) ** rng.uniform(0.6, 1.3)
    contrast = rng.uniform(0.35, 0.95)
    grey = rng.uniform(110, 220) * (1 + 0.06 * waves(6)) * (1 - contrast * ink)
    return np.clip(grey + waves(150) * rng.uniform(0, 5) * contrast, 0, 255)


def join(parts: list[Samples]) -> Samples:
    return np.concatenate([p[0] for p in parts]), np.concatenate([p[1] for p in parts])


def forward(net: list[Array], glyphs: Array) -> list[Array]:
    """What goes into each layer, and then the scores. `net` alternates weights and biases."""
    values = [glyphs]
    for i in range(0, len(net), 2):
        sums = values[-1] @ net[i] + net[i + 1]
        values.append(sums if i + 2 == len(net) else np.maximum(sums, 0))
    return values


def jitter(glyphs: Array) -> Array:
    """The glyphs moved by up to a pixel, slanted, faded and speckled."""
    squares = glyphs.reshape(-1, GLYPH, GLYPH)
    for axis, shape in (1, (1, 1, GLYPH)), (2, (1, GLYPH, 1)):
        slant = np.linspace(-1, 1, GLYPH).reshape(shape) * rng.normal(0, 0.3)
        shift = np.clip(slant + rng.normal(0, 0.3), -1, 1).astype(np.float32)
        moved = np.where(shift > 0, np.roll(squares, 1, axis), np.roll(squares, -1, axis))
        squares = squares + abs(shift) * (moved - squares)
    gain = rng.uniform(0.85, 1.15, (len(glyphs), 1)).astype(np.float32)
    return squares.reshape(glyphs.shape) * gain * (0.8 + 0.4 * rng.random(glyphs.shape, np.float32))


def train(net: list[Array], samples: Samples, epochs: int) -> None:
    """Adam with weight decay, on cross-entropy, at a rate that falls to nothing."""
    glyphs, classes = samples
    means, squares = [np.zeros_like(p) for p in net], [np.zeros_like(p) for p in net]
    steps = epochs * len(glyphs) // BATCH
    for step in range(steps):
        batch = rng.integers(len(glyphs), size=BATCH)
        *inputs, scores = forward(net, jitter(glyphs[batch]))
        error = np.exp(scores - scores.max(1, keepdims=True))
        error /= error.sum(1, keepdims=True)
        error[np.arange(BATCH), classes[batch]] -= 1
        gradients: list[Array] = []
        for layer in reversed(range(len(inputs))):
            gradients = [inputs[layer].T @ error, error.sum(0), *gradients]
            if layer > 0:
                error = (error @ net[2 * layer].T) * (inputs[layer] > 0)
        rate = 0.003 * min(step / 200, 1 - step / steps)
        for values, gradient, mean, square in zip(net, gradients, means, squares):
            mean += 0.1 * (gradient + 1e-9 - mean)  # the small terms keep floats normal, and fast
            square += 0.01 * (gradient * gradient + 1e-9 - square)
            values -= rate * (mean / np.sqrt(square) + 0.05 * values)
    print(f"{len(glyphs)} glyphs, {count_right(net, samples) / len(glyphs):.2%} right", flush=True)


def count_right(net: list[Array], samples: Samples) -> int:
    return int((forward(net, samples[0])[-1].argmax(1) == samples[1]).sum())


def photo_samples(net: list[Array], photo: Path) -> list[Samples]:
    """The photo's glyphs, turned the way that fits its puzzle; none if no way does."""
    classes = np.array(photo.with_suffix(".dat").read_text("utf-8").split()[-81:], np.int64)
    flat = flatten(photo)
    turns = [cut(np.rot90(flat, turn), classes) for turn in range(4)]
    best = max(turns, key=lambda samples: count_right(net, samples))
    if count_right(net, best) > 0.8 * len(best[1]):
        return [best]
    print(f"{photo} does not fit its puzzle")
    return []


def write(net: list[Array]) -> None:
    lines = ["/* Made by scripts/train_digits.py. */"]
    for weights, biases in zip(net[::2], net[1::2]):
        for column, bias in zip(weights.T, biases):
            scale = abs(column).max() / 31
            text = "".join(chr(ord("O") + round(weight / scale)) for weight in column)
            text = text.replace("\\", "\\\\").replace("?", "\\?")
            lines.append(f'{{{bias:.4f}f, {scale:.3e}f, "{text}"}},')
    (ROOT / "src/picture/weights.inc").write_text("\n".join(lines) + "\n", "utf-8")


def main() -> None:
    net = []
    for inputs, outputs in zip(LAYERS, LAYERS[1:]):
        weights = rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs))
        net += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
    pages = (print_grid() for _ in range(GRIDS))
    printed = join([cut(photograph(page), classes) for page, classes in pages])
    train(net, printed, 3)  # enough to tell which way up each photo is
    real = [samples for name in sorted(sys.argv[1:]) for samples in photo_samples(net, Path(name))]
    train(net, join([printed, *real * 5]), EPOCHS)
    write(net)


if __name__ == "__main__":
    main()
