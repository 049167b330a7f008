using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coppice {
    /// <summary>What the manifest of a forest's package says.</summary>
    [Serializable]
    class ForestFacts {
        [Serializable] public class Variation { public string[] models = {}; public float[] tint = { 1, 1, 1 }; }
        [Serializable] public class Layer { public Variation[] variations = {}; }
        [Serializable] public class Prop { public string model = "", className = ""; }
        [Serializable] public class Marker { public string @class = ""; public float[] position = {}; public float yaw = 0; }
        [Serializable] public class Sector { public int plants = 0, offset = 0; }
        [Serializable] public class Cover { public string model = "", map = ""; public float cell = 2; public float[] scale = {}, tint = { 1, 1, 1 }; }
        [Serializable] public class Ground { public string color = "", normal = "", weights = ""; public float size = 4; }
        [Serializable] public class Water { public float level = 0; }
        [Serializable] public class Lists { public string[] trees = {}, details = {}; }
        [Serializable] public class Weather { public float strength = 0, direction = 0, speed = 0, turbulence = 0, gusts = 0, front = 0, frontPeriod = 0, year = 0, snow = 0, wet = 0; }

        [Serializable]
        public class Land {
            public string heights = "", holes = "", inlandWater = "";
            public int columns = 0;
            public float extent = 0, depth = 0, low = 0, high = 0;
            public Ground[] layers = {};
            public Water[] water = {};
        }

        public string name = "", placements = "";
        public Land terrain = new Land();
        public Lists unity = new Lists();
        public Weather weather = new Weather();
        public Layer[] layers = {};
        public Prop[] props = {};
        public Marker[] markers = {};
        public Sector[] sectors = {};
        public Cover[] cover = {};
        public float[] shades = {};

        /// <summary>In Unity's axes, where X is mirrored.</summary>
        public struct Plant {
            public string model, className;
            public Vector3 foot, axis;
            public float yaw, scale;
            public Color tint;
            public float[] sharedTint; // Its variation's, without its own shade.
        }

        /// <summary>The manual's page on the rule cache describes its bytes.</summary>
        public IEnumerable<Plant> PlantsIn(byte[] cache) {
            foreach (var sector in sectors) {
                int at = sector.offset;
                Func<long> count = () => {
                    long value = 0;
                    for (int shift = 0; ; shift += 7) {
                        value |= (long)(cache[at] & 127) << shift;
                        if (cache[at++] < 128) {
                            return value;
                        }
                    }
                };
                long[] bases = new long[11], fields = new long[11];
                var widths = new int[11];
                for (int i = 0; i < 11; ++i) {
                    long folded = count();
                    bases[i] = folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
                    widths[i] = (int)count();
                }
                for (int plant = 0; plant < sector.plants; ++plant) {
                    long bits = 0;
                    for (int i = 0, held = 0; i < 11; held -= widths[i], bits >>= widths[i++]) {
                        for (; held < widths[i]; held += 8) {
                            bits |= (long)cache[at++] << held;
                        }
                        fields[i] = bases[i] + (bits & ((1L << widths[i]) - 1));
                    }
                    yield return PlantOf(fields);
                }
            }
        }

        Plant PlantOf(long[] fields) {
            Variation variation = fields[7] < layers.Length ? layers[fields[7]].variations[fields[8]] : null;
            Func<int, float> tint = channel => variation == null ? 1 : variation.tint[channel] * shades[3 * fields[10] + channel];
            return new Plant {
                model = variation == null ? props[fields[9]].model : variation.models[fields[9]],
                className = variation == null ? props[fields[9]].className : null,
                foot = new Vector3(-fields[0], fields[1], fields[2]) / 1024,
                axis = new Vector3(-fields[5], (float)Math.Sqrt(Math.Max(127 * 127 - fields[5] * fields[5] - fields[6] * fields[6], 0)), fields[6]) / 127,
                yaw = -fields[3] / 10f,
                scale = BitConverter.ToSingle(BitConverter.GetBytes((int)(fields[4] << 13)), 0),
                tint = new Color(tint(0), tint(1), tint(2)),
                sharedTint = variation?.tint,
            };
        }
    }
}
