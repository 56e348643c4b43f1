"""Colour science for the palette's tests: WCAG contrast, and CIEDE2000 under four kinds of vision."""

from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    "deutan": ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    "tritan": ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
}
TO_RELATIVE_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))


def channels(colour):
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def linear(rgb):
    return [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in rgb]


def transformed(matrix, rgb):
    return [min(1, max(0, sum(a * b for a, b in zip(row, rgb, strict=True)))) for row in matrix]


def contrast(ink, fill, opacity):
    seen = [opacity * a + (1 - opacity) * b for a, b in zip(channels(ink), channels(fill), strict=True)]
    darker, lighter = sorted(transformed(TO_RELATIVE_XYZ, linear(rgb))[1] for rgb in (seen, channels(fill)))
    return (lighter + 0.05) / (darker + 0.05)


def lab(colour, vision):
    """CIELAB of a colour that is not near black."""
    seen = transformed(VISIONS[vision], linear(channels(colour)))
    x, y, z = (value ** (1 / 3) for value in transformed(TO_RELATIVE_XYZ, seen))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ciede2000(first, second):
    def vividness(chroma):
        return sqrt(chroma**7 / (chroma**7 + 25**7))

    stretch = 1.5 - vividness((hypot(*first[1:]) + hypot(*second[1:])) / 2) / 2
    (l1, c1, h1), (l2, c2, h2) = (
        (lightness, hypot(a * stretch, b), degrees(atan2(b, a * stretch)))
        for lightness, a, b in (first, second)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    hue, chroma, off_grey = (h1 + turn / 2) % 360, (c1 + c2) / 2, ((l1 + l2) / 2 - 50) ** 2
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63))
    hue_weight = 1 + sum(height * cos(radians(times * hue + shift)) for height, times, shift in waves)
    by_lightness = (l2 - l1) / (1 + 0.015 * off_grey / sqrt(20 + off_grey))
    by_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    by_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * hue_weight)
    rotation = -2 * vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(by_lightness**2 + by_chroma**2 + by_hue**2 + rotation * by_chroma * by_hue)


def least_distance(first, second):
    """How far apart two palette entries are at worst, over both themes and every vision."""
    return min(
        ciede2000(lab(first[theme], vision), lab(second[theme], vision))
        for theme in ("light", "dark")
        for vision in VISIONS
    )
