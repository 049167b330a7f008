// Unity's terrain and textures, as its scripting reference declares them. An image is read from FILE.greys, which the
// check writes from the real file, and which is found by the real file's bytes.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace UnityEngine {
    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube, Plane, Quad }
    public enum DetailRenderMode { GrassBillboard, VertexLit, Grass }
    public enum DetailScatterMode { CoverageMode, InstanceCountMode }
    public struct Vector2 { public Vector2(float x, float y) {} }

    public struct Color {
        public float r, g, b;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; }
        public static Color white => new Color(1, 1, 1);
    }

    public struct Color32 {
        public byte r, g, b;
        public static implicit operator Color32(Color c) => new Color32 { r = (byte)Math.Round(255 * c.r), g = (byte)Math.Round(255 * c.g), b = (byte)Math.Round(255 * c.b) };
    }

    public class Texture2D : Object {
        byte[] greys;
        public Texture2D(int width, int height) {}
        public int width => BitConverter.ToInt32(greys, 0);
        public int height => (greys.Length - 4) / width;
        public Color32[] GetPixels32() => greys.Skip(4).Select(grey => new Color32 { r = grey }).ToArray();

        public bool LoadImage(byte[] data) {
            greys = File.ReadAllBytes(Directory.GetFiles("Assets", "*.greys", SearchOption.AllDirectories).First(path => File.ReadAllBytes(Path.ChangeExtension(path, null)).SequenceEqual(data)));
            return true;
        }
    }

    public class TerrainLayer : Object { public Texture2D diffuseTexture, normalMapTexture; public Vector2 tileSize; }
    public class TreePrototype { public GameObject prefab; }
    public struct TreeInstance { public Vector3 position; public float rotation, widthScale, heightScale; public Color32 color, lightmapColor; public int prototypeIndex; }

    public class DetailPrototype {
        public GameObject prototype;
        public bool usePrototypeMesh, useInstancing;
        public DetailRenderMode renderMode;
        public float alignToGround, minWidth, maxWidth, minHeight, maxHeight;
    }

    public class TerrainData : Object {
        internal float[,] heights;
        internal bool[,] holes;
        internal float[,,] weights;
        internal TreeInstance[] trees;
        internal readonly List<int[,]> details = new List<int[,]>();
        int detailResolution;
        public int heightmapResolution, alphamapResolution;
        public Vector3 size;
        public TerrainLayer[] terrainLayers;
        public TreePrototype[] treePrototypes = {};
        public DetailPrototype[] detailPrototypes;

        static T Checked<T>(T value, bool fits) => fits ? value : throw new ArgumentException("an array does not fit the terrain");
        public void SetHeights(int xBase, int yBase, float[,] all) => heights = Checked(all, all.GetLength(0) == heightmapResolution && (heightmapResolution - 1 & heightmapResolution - 2) == 0);
        public void SetHoles(int xBase, int yBase, bool[,] all) => holes = Checked(all, all.GetLength(0) == heightmapResolution - 1);
        public void SetAlphamaps(int x, int y, float[,,] map) => weights = Checked(map, map.GetLength(0) == alphamapResolution && map.GetLength(2) == terrainLayers.Length);
        public void SetTreeInstances(TreeInstance[] all, bool snapToHeightmap) => trees = Checked(all, all.All(tree => tree.prototypeIndex < treePrototypes.Length));
        public void SetDetailScatterMode(DetailScatterMode scatterMode) {}
        public void SetDetailResolution(int resolution, int resolutionPerPatch) => detailResolution = Checked(resolution, resolution % resolutionPerPatch == 0);
        public void SetDetailLayer(int xBase, int yBase, int layer, int[,] all) => details.Add(Checked(all, layer < detailPrototypes.Length && all.GetLength(0) == detailResolution));
    }

    public class Terrain : Component {
        TerrainData data;

        public static GameObject CreateTerrainGameObject(TerrainData assignTerrain) {
            var made = new GameObject("Terrain");
            made.AddComponent<Terrain>().data = assignTerrain;
            return made;
        }

        internal static object Describe(GameObject root) {
            Terrain terrain = root.GetComponentsInChildren<Terrain>().Single();
            TerrainData data = terrain.data;
            return new {
                objects = root.transform.children.Select(child => new { child.name, child.localPosition, child.localRotation, child.localScale }),
                corner = terrain.transform.localPosition,
                data.size,
                heights = data.heights.Cast<float>(),
                ground = data.holes.Cast<bool>(),
                weights = data.weights.Cast<float>(),
                trees = data.trees.Select(tree => new { model = data.treePrototypes[tree.prototypeIndex].prefab.name, tree }),
                details = data.details.Sum(layer => layer.Cast<int>().Sum()),
                tints = data.detailPrototypes.Select(kind => kind.prototype.GetComponentsInChildren<MeshRenderer>().Single().sharedMaterials[0].vectors["_TreeInstanceColor"]),
            };
        }
    }
}
