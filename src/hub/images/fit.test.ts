import { PhotonImage } from '@silvia-odwyer/photon-node';
import { expect, test } from 'vitest';
import { fitImage } from './fit.ts';

/** 60 by 40, with a black top left quarter on a ground of this opacity. */
function picture(opacity: number): PhotonImage {
  const pixels = Array.from({ length: 60 * 40 }, (_, at) =>
    at % 60 < 30 && at < 60 * 20 ? [0, 0, 0, 255] : Array(4).fill(opacity),
  );
  return new PhotonImage(Uint8Array.from(pixels.flat()), 60, 40);
}

/** The size of what is sent for a file that has been padded past the limit, and its dark corners. */
function sentFor(...parts: Uint8Array[]) {
  const fit = fitImage(Buffer.concat([...parts, Buffer.alloc(300_000)]));
  if (fit.outcome !== 'shrunk') return fit.outcome;
  const image = PhotonImage.new_from_byteslice(Buffer.from(fit.jpeg, 'base64'));
  const [width, height, pixels] = [image.get_width(), image.get_height(), image.get_raw_pixels()];
  const corners = { nw: 0, ne: width - 1, sw: width * (height - 1), se: width * height - 1 };
  const dark = Object.entries(corners).filter(([, at]) => Number(pixels[at * 4]) < 128);
  return `${width}x${height} ${dark.map(([name]) => name)}`;
}

test.each([
  [1, '60x40 nw'],
  [2, '60x40 ne'],
  [3, '60x40 se'],
  [4, '60x40 sw'],
  [5, '40x60 nw'],
  [6, '40x60 ne'],
  [7, '40x60 se'],
  [8, '40x60 sw'],
])('a photo with the orientation %i is sent upright', (orientation, sent) => {
  const jpeg = picture(255).get_bytes_jpeg(90);
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const exif = Buffer.from(`ffe1 0022 457869660000 ${tiff}`.replaceAll(' ', ''), 'hex');
  expect(sentFor(jpeg.subarray(0, 2), exif, jpeg.subarray(2))).toBe(sent);
});

test('what is transparent in a PNG or a WebP is sent white', () => {
  expect(sentFor(picture(0).get_bytes())).toBe('60x40 nw');
  expect(sentFor(picture(0).get_bytes_webp())).toBe('60x40 nw');
});

test('an image of too many pixels is refused by its header', () => {
  const png = Buffer.from(picture(255).get_bytes());
  for (const at of [16, 20]) png.writeUInt32BE(30_000, at);
  expect(fitImage(png)).toEqual({ outcome: 'too-many-pixels' });
});
