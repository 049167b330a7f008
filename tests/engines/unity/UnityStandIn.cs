// The parts of Unity that the Coppice package uses, as its scripting reference declares them, with just enough
// behaviour to run the package. A model is read from MODEL.meshes, which check_unity.py writes from the real file.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Web.Script.Serialization;

namespace UnityEngine.Rendering {
    public enum CullMode { Off, Front, Back }
    public enum ShadowCastingMode { Off, On, TwoSided, ShadowsOnly }
}

namespace UnityEngine {
    public class ExecuteAlways : Attribute {}
    public class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) {} }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) {} }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) {} }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) {} }
    public enum RuntimeInitializeLoadType { AfterSceneLoad, BeforeSceneLoad }
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) {} }

    public static class Time { public static float deltaTime => 0.02f; }
    public static class Mathf { public const float Deg2Rad = (float)Math.PI / 180; public static float Min(float a, float b) => Math.Min(a, b); }

    public static class JsonUtility {
        internal static readonly JavaScriptSerializer serializer = new JavaScriptSerializer { MaxJsonLength = int.MaxValue };
        public static T FromJson<T>(string json) => serializer.Deserialize<T>(json);
        public static string ToJson(object obj) => serializer.Serialize(obj);

        public static void FromJsonOverwrite(string json, object objectToOverwrite) {
            foreach (var entry in FromJson<Dictionary<string, float>>(json)) {
                objectToOverwrite.GetType().GetField(entry.Key).SetValue(objectToOverwrite, entry.Value);
            }
        }
    }

    public static class Debug {
        public static void LogWarning(object message) => Console.WriteLine("WARNING " + message);
        public static void LogError(object message) => Console.WriteLine("ERROR " + message);
    }

    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator /(Vector3 a, float d) => new Vector3(a.x / d, a.y / d, a.z / d);
        public static float Distance(Vector3 a, Vector3 b) => (float)Math.Sqrt(Math.Pow(a.x - b.x, 2) + Math.Pow(a.y - b.y, 2) + Math.Pow(a.z - b.z, 2));
    }

    public struct Vector4 {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }

    public struct Quaternion {
        public float x, y, z, w;
        static Quaternion Of(double x, double y, double z, double w) {
            double length = Math.Sqrt(x * x + y * y + z * z + w * w);
            return new Quaternion { x = (float)(x / length), y = (float)(y / length), z = (float)(z / length), w = (float)(w / length) };
        }

        public static Quaternion FromToRotation(Vector3 a, Vector3 b) => Of(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x,
            Vector3.Distance(a, new Vector3()) * Vector3.Distance(b, new Vector3()) + a.x * b.x + a.y * b.y + a.z * b.z + 1e-9);

        public static Quaternion AngleAxis(float angle, Vector3 axis) {
            double sine = Math.Sin(angle * Math.PI / 360);
            return Of(axis.x * sine, axis.y * sine, axis.z * sine, Math.Cos(angle * Math.PI / 360));
        }

        public static Quaternion operator *(Quaternion a, Quaternion b) => Of(a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
            a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
    }

    public class Object {
        public virtual string name { get; set; }
        public static GameObject Instantiate(GameObject original) => original; // Each load makes a new one here.
        public static void DestroyImmediate(Object target) => (target as Component)?.gameObject.components.Remove((Component)target);
    }

    public class Mesh : Object {}

    public class Component : Object {
        public GameObject gameObject;
        public override string name { get => gameObject.name; set => gameObject.name = value; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.components.OfType<T>().FirstOrDefault();
    }

    public class Transform : Component {
        internal readonly List<Transform> children = new List<Transform>();
        public Vector3 localPosition, localScale;
        public Quaternion localRotation;
        public void SetParent(Transform parent, bool worldPositionStays) => parent.children.Add(this);
    }

    public class GameObject : Object {
        internal readonly List<Component> components = new List<Component>();
        public Transform transform { get; }
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }

        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();

        public static GameObject CreatePrimitive(PrimitiveType type) {
            var made = new GameObject(type.ToString());
            made.AddComponent<MeshRenderer>().sharedMaterials = new[] { new Material(new Shader()) };
            return made;
        }

        public T AddComponent<T>() where T : Component, new() {
            components.Add(new T { gameObject = this });
            return (T)components.Last();
        }

        public T[] GetComponentsInChildren<T>() =>
            components.OfType<T>().Concat(transform.children.SelectMany(child => child.gameObject.GetComponentsInChildren<T>())).ToArray();
    }

    public class MonoBehaviour : Component {}
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshCollider : Component { public Mesh sharedMesh; }
    public class CapsuleCollider : Component { public float radius, height; }
    public class MaterialPropertyBlock { public void SetVector(string name, Vector4 value) {} }
    public class Renderer : Component {
        public Material[] sharedMaterials;
        public Rendering.ShadowCastingMode shadowCastingMode;
        public void SetPropertyBlock(MaterialPropertyBlock properties) {}
    }
    public class MeshRenderer : Renderer {}

    public struct LOD {
        public float screenRelativeTransitionHeight;
        public Renderer[] renderers;
        public LOD(float height, Renderer[] renderers) { screenRelativeTransitionHeight = height; this.renderers = renderers; }
    }

    public class LODGroup : Component {
        internal LOD[] lods;
        public void RecalculateBounds() {}

        public void SetLODs(LOD[] all) {
            if (all.Zip(all.Skip(1), (a, b) => a.screenRelativeTransitionHeight <= b.screenRelativeTransitionHeight).Contains(true)) {
                throw new ArgumentException("the heights of LODs must fall");
            }
            lods = all;
        }
    }

    // From the text of the installed shaders, so that a name that they lack is caught.
    public class Shader : Object {
        internal string text;
        static IEnumerable<string> TextsOf(string pattern) => Directory.GetFiles("Packages", pattern, SearchOption.AllDirectories).Select(File.ReadAllText);
        public static Shader Find(string name) => TextsOf("*.shader").Where(text => text.Contains($"Shader \"{name}\"")).Select(text => new Shader { text = text }).Single();
        public static void SetGlobalVector(string name, Vector4 value) => TextsOf("*.hlsl").First(text => text.Contains(name));
    }

    public class Material : Object {
        public readonly Shader shader;
        public Color color;
        internal readonly Dictionary<string, string> textures = new Dictionary<string, string>();
        internal readonly Dictionary<string, Vector4> vectors = new Dictionary<string, Vector4>();
        public bool enableInstancing;
        public Material(Shader shader) { this.shader = shader; }
        public bool HasProperty(string name) => shader.text.Contains($" {name}(\"");
        public void SetTexture(string name, Texture2D value) => textures[Known(name)] = value.name;
        public void SetVector(string name, Vector4 value) => vectors[Known(name)] = value;
        public void CopyPropertiesFromMaterial(Material mat) => mat.textures.ToList().ForEach(each => textures[each.Key] = each.Value);
        public void SetFloat(string name, float value) => Known(name);
        public void EnableKeyword(string keyword) => Known(shader.text.Contains("shader_feature_local " + keyword) ? "_Cull" : keyword);
        string Known(string name) => HasProperty(name) ? name : throw new ArgumentException("the shader has no " + name);
    }
}

namespace UnityEditor.PackageManager {
    public static class Client { public static void Resolve() {} }
}

namespace UnityEditor {
    using UnityEngine;

    public class InitializeOnLoadMethodAttribute : Attribute {}
    public class AssetPostprocessor {}
    public static class EditorUtility { public static void SetDirty(UnityEngine.Object target) {} }
    public enum TextureImporterType { Default, NormalMap }
    public enum TextureImporterCompression { Uncompressed, Compressed, CompressedHQ }

    public static class EditorApplication {
        public delegate void CallbackFunction();
        public static CallbackFunction delayCall;
    }

    public class AssetImporter {
        public string userData = "";
        public static AssetImporter GetAtPath(string path) => File.Exists(path) ? new TextureImporter() : null;
        public void SaveAndReimport() {}
    }

    public class TextureImporter : AssetImporter {
        public TextureImporterType textureType;
        public TextureImporterCompression textureCompression;
        public bool sRGBTexture, alphaIsTransparency;
        public int maxTextureSize;
    }

    public static class AssetDatabase {
        internal static readonly Dictionary<string, UnityEngine.Object> made = new Dictionary<string, UnityEngine.Object>();
        public static string[] GetAllAssetPaths() => Directory.GetFiles("Assets", "*", SearchOption.AllDirectories).Where(path => !path.Contains("~/")).ToArray();
        public static void SaveAssets() {}

        public static void CreateAsset(UnityEngine.Object asset, string path) {
            made.Add(path, asset);
            asset.name = path;
        }

        public static T LoadAssetAtPath<T>(string path) where T : UnityEngine.Object {
            if (!File.Exists(path) || made.ContainsKey(path)) {
                return made.ContainsKey(path) ? (T)made[path] : null;
            }
            if (typeof(T) == typeof(Texture2D)) {
                return new Texture2D(2, 2) { name = path } as T;
            }
            var root = new GameObject(path);
            foreach (string[] line in File.ReadAllLines(path + ".meshes").Select(line => line.Split('\t'))) {
                var node = new GameObject(line[0]);
                node.transform.SetParent(root.transform, false);
                node.AddComponent<MeshFilter>().sharedMesh = new Mesh();
                node.AddComponent<MeshRenderer>().sharedMaterials = line.Skip(1).Select(name => new Material(null) { name = name }).ToArray();
            }
            return root as T;
        }
    }

    public static class PrefabUtility {
        public static UnityEngine.Object InstantiatePrefab(UnityEngine.Object asset) => new GameObject(asset.name);

        public static GameObject SaveAsPrefabAsset(GameObject root, string path) {
            AssetDatabase.made[path] = root;
            File.WriteAllText(path, JsonUtility.ToJson(path.EndsWith("/forest.prefab") ? Terrain.Describe(root) : Describe(root)));
            return root;
        }

        static object Describe(GameObject root) => new {
            lods = root.GetComponentsInChildren<LODGroup>().SelectMany(group => group.lods).Select(lod => lod.renderers.Select(each => each.name + " " + each.shadowCastingMode)),
            materials = root.GetComponentsInChildren<Renderer>().SelectMany(each => each.sharedMaterials).Distinct().ToDictionary(each => each.name, each => each.textures),
            renderers = root.GetComponentsInChildren<Renderer>().Length,
            capsules = root.GetComponentsInChildren<CapsuleCollider>().Length,
            hulls = root.GetComponentsInChildren<MeshCollider>().Length,
        };
    }

    // Starts as the editor does once it has compiled. Any arguments are assets that it has then imported.
    static class Editor {
        static void Main(string[] imported) {
            var flags = System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.NonPublic;
            foreach (var method in typeof(Editor).Assembly.GetTypes().SelectMany(type => type.GetMethods(flags))) {
                if (method.IsDefined(typeof(InitializeOnLoadMethodAttribute), false)) {
                    method.Invoke(null, null);
                } else if (method.Name == "OnPostprocessAllAssets") {
                    method.Invoke(null, new object[] { imported, new string[0], new string[0], new string[0] });
                }
            }
            EditorApplication.delayCall?.Invoke();
        }
    }
}
