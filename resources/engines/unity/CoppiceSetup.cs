// Makes a prefab of a Coppice tree, with a LODGroup, colliders and wind materials.
// Install glTFast (com.unity.cloud.gltfast), keep the .tree.json beside the model, select the model in the Project
// window, and choose Assets > Coppice > Make Prefab. Outside URP the imported materials stay, without wind.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

public static class CoppiceSetup {
    [Serializable] public class Response { public float lean, sway, flutter, pace; }
    [Serializable] public class Level { public float screen; }
    [Serializable] public class Capsule { public float[] from, to; public float radius; public bool isTrunk; }
    [Serializable] public class Colliders { public Capsule[] capsules = {}; }
    [Serializable] public class Facts {
        public Response wind;
        public Level[] levels = {};
        public Colliders colliders = new Colliders();
    }

    static string SelectedStem => Path.ChangeExtension(AssetDatabase.GetAssetPath(Selection.activeObject), null);

    [MenuItem("Assets/Coppice/Make Prefab", true)]
    static bool CanMakePrefab() => Selection.activeObject is GameObject && File.Exists(SelectedStem + ".tree.json");

    [MenuItem("Assets/Coppice/Make Prefab")]
    static void MakePrefab() {
        string stem = SelectedStem;
        var facts = JsonUtility.FromJson<Facts>(File.ReadAllText(stem + ".tree.json"));
        var tree = Object.Instantiate((GameObject)Selection.activeObject);
        try {
            AddColliders(tree, facts.colliders.capsules);
            AddLevels(tree, facts.levels);
            var pipeline = GraphicsSettings.currentRenderPipeline;
            if (pipeline != null && pipeline.GetType().Name.Contains("Universal")) {
                SwapMaterials(tree, facts.wind, stem);
            }
            PrefabUtility.SaveAsPrefabAsset(tree, stem + ".prefab");
        } finally {
            Object.DestroyImmediate(tree);
        }
    }

    // The glTF importers mirror X.
    static Vector3 Point(float[] xyz) => new Vector3(-xyz[0], xyz[1], xyz[2]);

    static void AddColliders(GameObject tree, Capsule[] capsules) {
        foreach (var proxy in tree.GetComponentsInChildren<MeshFilter>().Where(m => m.name.Contains("_Collider"))) {
            proxy.gameObject.AddComponent<MeshCollider>().sharedMesh = proxy.sharedMesh;
            Object.DestroyImmediate(proxy.GetComponent<MeshRenderer>());
        }
        foreach (var capsule in capsules) {
            Vector3 start = Point(capsule.from), end = Point(capsule.to);
            var shape = new GameObject(capsule.isTrunk ? "Trunk" : "Limb").AddComponent<CapsuleCollider>();
            shape.transform.SetParent(tree.transform, false);
            shape.transform.localPosition = (start + end) / 2;
            shape.transform.localRotation = Quaternion.FromToRotation(Vector3.up, end - start);
            shape.radius = capsule.radius;
            shape.height = Vector3.Distance(start, end) + 2 * capsule.radius;
        }
    }

    static void AddLevels(GameObject tree, Level[] levels) {
        if (levels.Length < 2) {
            return;
        }
        var renderers = tree.GetComponentsInChildren<Renderer>();
        var lods = new LOD[levels.Length];
        float until = 1;
        for (int i = 0; i < lods.Length; ++i) {
            // Unity wants the height at which each level ends, strictly falling.
            until = i + 1 < lods.Length ? Mathf.Min(levels[i + 1].screen, 0.99f * until) : 0;
            lods[i] = new LOD(until, renderers.Where(r => r.name.EndsWith("_LOD" + i)).ToArray());
        }
        if (!tree.TryGetComponent(out LODGroup group)) {
            group = tree.AddComponent<LODGroup>();
        }
        group.SetLODs(lods);
        group.RecalculateBounds();
    }

    static void SwapMaterials(GameObject tree, Response wind, string stem) {
        var made = new Dictionary<Material, Material>();
        foreach (var renderer in tree.GetComponentsInChildren<Renderer>()) {
            foreach (var source in renderer.sharedMaterials.Where(m => !made.ContainsKey(m))) {
                made[source] = WindMaterial(source, wind);
                AssetDatabase.CreateAsset(made[source], $"{stem}_{made.Count}_{source.name.Split(' ').Last()}.mat");
            }
            renderer.sharedMaterials = renderer.sharedMaterials.Select(m => made[m]).ToArray();
        }
    }

    static Material WindMaterial(Material source, Response wind) {
        bool isImpostor = source.name.EndsWith(" impostor");
        bool isCutOut = source.IsKeywordEnabled("_ALPHATEST_ON") ||
                        !(source.name.EndsWith("wood") || source.name.EndsWith("fruit"));
        var material = new Material(Shader.Find("Coppice/Tree")) { enableInstancing = true };
        material.SetTexture("_BaseMap", source.GetTexture("baseColorTexture"));
        material.SetTexture("_NormalMap", source.GetTexture("normalTexture"));
        material.SetTexture("_RoughnessMap", source.GetTexture("metallicRoughnessTexture"));
        material.SetVector("_Response", new Vector4(wind.lean, wind.sway, wind.flutter, wind.pace));
        material.SetFloat("_Cutoff", isCutOut ? 0.5f : 0);
        material.SetFloat("_Cull", (float)(isCutOut ? CullMode.Off : CullMode.Back));
        material.SetFloat("_Impostor", isImpostor ? 1 : 0);
        return material;
    }
}
#endif
