using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Coppice {
    /// <summary>Fills the TerrainData of a forest. The importers mirror X, so its columns are taken in reverse.</summary>
    class ForestTerrain {
        public readonly TerrainData data;
        readonly string folder;
        readonly ForestFacts.Land land;

        public ForestTerrain(string folder, ForestFacts.Land land) {
            this.folder = folder;
            this.land = land;
            data = Asset<TerrainData>(folder + "terrain/terrain.asset");
            data.heightmapResolution = land.columns; // This changes the size, so it comes first.
            data.size = new Vector3(land.extent, Math.Max(land.high - land.low, 0.01f), land.depth);
            byte[] steps = File.ReadAllBytes(folder + land.heights);
            data.SetHeights(0, 0, Mirrored(land.columns, (x, z) => BitConverter.ToUInt16(steps, 2 * (z * land.columns + x)) / 65535f));
            int squares = land.columns - 1;
            Func<int, int, byte> holes = land.holes == "" ? (x, z) => (byte)0 : GreysOf(land.holes);
            data.SetHoles(0, 0, Mirrored(squares, (x, z) => holes(x, z) + holes(x + 1, z) + holes(x, z + 1) + holes(x + 1, z + 1) == 0));
            Paint(squares);
            EditorUtility.SetDirty(data);
        }

        public Vector3 Corner => new Vector3(-land.extent, land.low, 0);

        public void SetTrees(List<ForestFacts.Plant> plants, Func<string, GameObject> prefabOf) {
            List<string> models = plants.Select(plant => plant.model).Distinct().ToList();
            data.SetTreeInstances(new TreeInstance[0], false);
            data.treePrototypes = models.Select(model => new TreePrototype { prefab = prefabOf(model) }).ToArray();
            data.SetTreeInstances(plants.Select(plant => new TreeInstance {
                position = new Vector3(1 + plant.foot.x / land.extent, (plant.foot.y - land.low) / data.size.y, plant.foot.z / land.depth),
                rotation = (plant.yaw + 360) % 360 * Mathf.Deg2Rad,
                widthScale = plant.scale,
                heightScale = plant.scale,
                color = plant.tint,
                lightmapColor = Color.white,
                prototypeIndex = models.IndexOf(plant.model),
            }).ToArray(), false);
        }

        /// <summary>Unity scatters them afresh, as many to each cell as there are here. It keeps nothing of each, so a tint is a kind of its own.</summary>
        public void SetDetails(List<ForestFacts.Plant> plants, ForestFacts.Cover[] maps, Func<ForestFacts.Plant, GameObject> prefabOf) {
            int side = 16 * Math.Min((int)Math.Ceiling(Math.Max(land.extent, land.depth) / 32), 128);
            var random = new System.Random(1);
            foreach (var map in maps) {
                Func<int, int, byte> counts = GreysOf(map.map);
                for (int z = 0; z * map.cell < land.depth; ++z) {
                    for (int x = 0; x * map.cell < land.extent; ++x) {
                        for (int left = counts(x, z); left > 0; --left) {
                            var foot = new Vector3(-(x + (float)random.NextDouble()) * map.cell, 0, (z + (float)random.NextDouble()) * map.cell);
                            plants.Add(new ForestFacts.Plant { model = map.model, foot = foot, scale = map.scale[left % 2], sharedTint = map.tint });
                        }
                    }
                }
            }
            var kinds = plants.GroupBy(plant => (plant.model, plant.sharedTint[0], plant.sharedTint[1], plant.sharedTint[2])).ToList();
            data.SetDetailScatterMode(DetailScatterMode.InstanceCountMode);
            data.SetDetailResolution(side, 16);
            data.detailPrototypes = kinds.Select(kind => PrototypeOf(prefabOf(kind.First()), kind.Min(plant => plant.scale), kind.Max(plant => plant.scale))).ToArray();
            Func<float, int> cellAt = share => Math.Max(Math.Min((int)(share * side), side - 1), 0);
            for (int layer = 0; layer < kinds.Count; ++layer) {
                var counts = new int[side, side];
                foreach (var plant in kinds[layer]) {
                    counts[cellAt(plant.foot.z / land.depth), cellAt(1 + plant.foot.x / land.extent)] += 1;
                }
                data.SetDetailLayer(0, 0, layer, counts);
            }
        }

        static DetailPrototype PrototypeOf(GameObject prefab, float least, float most) => new DetailPrototype {
            prototype = prefab, usePrototypeMesh = true, useInstancing = true, renderMode = DetailRenderMode.VertexLit, alignToGround = 1,
            minWidth = least, maxWidth = most, minHeight = least, maxHeight = most,
        };

        void Paint(int side) {
            data.terrainLayers = land.layers.Select(LayerOf).ToArray();
            data.alphamapResolution = side;
            var weights = new float[side, side, land.layers.Length];
            for (int layer = 0; layer < land.layers.Length; ++layer) {
                Func<int, int, byte> greys = GreysOf(land.layers[layer].weights);
                for (int z = 0; z < side; ++z) {
                    for (int x = 0; x < side; ++x) {
                        weights[z, side - 1 - x, layer] = (greys(x, z) + greys(x + 1, z) + greys(x, z + 1) + greys(x + 1, z + 1)) / 1020f;
                    }
                }
            }
            data.SetAlphamaps(0, 0, weights);
        }

        TerrainLayer LayerOf(ForestFacts.Ground ground) {
            var importer = AssetImporter.GetAtPath(folder + ground.normal) as TextureImporter;
            if (importer != null && importer.textureType != TextureImporterType.NormalMap) {
                importer.textureType = TextureImporterType.NormalMap;
                importer.SaveAndReimport();
            }
            var layer = Asset<TerrainLayer>(folder + ground.color.Replace("_color.png", ".terrainlayer"));
            layer.diffuseTexture = AssetDatabase.LoadAssetAtPath<Texture2D>(folder + ground.color);
            layer.normalMapTexture = AssetDatabase.LoadAssetAtPath<Texture2D>(folder + ground.normal);
            layer.tileSize = new Vector2(ground.size, ground.size);
            EditorUtility.SetDirty(layer);
            return layer;
        }

        // From the file itself, since an import would resize and compress it. Unity's rows run upward.
        Func<int, int, byte> GreysOf(string file) {
            var texture = new Texture2D(2, 2);
            texture.LoadImage(File.ReadAllBytes(folder + file));
            Color32[] texels = texture.GetPixels32();
            int width = texture.width, height = texture.height;
            UnityEngine.Object.DestroyImmediate(texture);
            return (x, z) => x < width && z < height ? texels[(height - 1 - z) * width + x].r : (byte)0;
        }

        static T[,] Mirrored<T>(int side, Func<int, int, T> valueAt) {
            var values = new T[side, side];
            for (int z = 0; z < side; ++z) {
                for (int x = 0; x < side; ++x) {
                    values[z, side - 1 - x] = valueAt(x, z);
                }
            }
            return values;
        }

        // One that is there keeps its place in the user's scenes.
        static T Asset<T>(string path) where T : UnityEngine.Object, new() {
            var asset = AssetDatabase.LoadAssetAtPath<T>(path);
            if (asset == null) {
                AssetDatabase.CreateAsset(asset = new T(), path);
            }
            return asset;
        }
    }
}
