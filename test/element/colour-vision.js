// How far apart two colours look, also to those who lack one kind of cone.

/** For linear RGB, at full severity, from Machado, Oliveira and Fernandes (2009). */
export const VISIONS = {
  'full colour vision': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** From linear sRGB to XYZ, as shares of the D65 white. */
const TO_XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, factor, at) => sum + factor * vector[at], 0));

export const toLinear = (level) =>
  level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4;

function labOf(channels, vision) {
  const seen = times(vision, channels.map(toLinear)).map((level) =>
    Math.min(1, Math.max(0, level)),
  );
  const [x, y, z] = times(TO_XYZ, seen).map((share) =>
    share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The CIE 1976 difference of two `[red, green, blue]`. About 2 can just be seen. */
export function differenceOf(one, other, vision) {
  const [first, second] = [labOf(one, vision), labOf(other, vision)];
  return Math.hypot(...first.map((value, at) => value - second[at]));
}
