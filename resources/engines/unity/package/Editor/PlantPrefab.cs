using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Coppice {
    /// <summary>Gives an imported model its LODGroup, colliders and materials.</summary>
    static class PlantPrefab {
        public static void Make(string stem, PlantFacts facts) {
            string folder = stem.Substring(0, stem.LastIndexOf('/') + 1);
            var model = AssetDatabase.LoadAssetAtPath<GameObject>(folder + facts.levels[0].file);
            if (model == null) {
                throw new FileNotFoundException(facts.levels[0].file + " has not been imported");
            }
            var plant = Object.Instantiate(model);
            try {
                AddColliders(plant, facts.colliders.capsules);
                SwapMaterials(plant, facts, folder);
                AddLods(plant, facts);
                PrefabUtility.SaveAsPrefabAsset(plant, stem + ".prefab");
            } finally {
                Object.DestroyImmediate(plant);
            }
        }

        // The importers mirror X.
        static Vector3 Point(float[] xyz) => new Vector3(-xyz[0], xyz[1], xyz[2]);

        static void AddColliders(GameObject plant, PlantFacts.Capsule[] capsules) {
            foreach (var proxy in plant.GetComponentsInChildren<MeshFilter>().Where(each => Regex.IsMatch(each.name, @"_Collider\d*$"))) {
                proxy.gameObject.AddComponent<MeshCollider>().sharedMesh = proxy.sharedMesh;
                Object.DestroyImmediate(proxy.GetComponent<MeshRenderer>());
            }
            foreach (var capsule in capsules) {
                Vector3 start = Point(capsule.from), end = Point(capsule.to);
                var shape = new GameObject(capsule.isTrunk ? "Trunk" : "Limb").AddComponent<CapsuleCollider>();
                shape.transform.SetParent(plant.transform, false);
                shape.transform.localPosition = (start + end) / 2;
                shape.transform.localRotation = Quaternion.FromToRotation(Vector3.up, end - start);
                shape.radius = capsule.radius;
                shape.height = Vector3.Distance(start, end) + 2 * capsule.radius;
            }
        }

        static void SwapMaterials(GameObject plant, PlantFacts facts, string folder) {
            // Importers change what is no letter or digit in a name.
            System.Func<string, string> plain = name => Regex.Replace(name, @"\W", "_");
            var made = facts.materials.ToLookup(each => plain(each.name), each => PlantMaterial.Make(each, folder));
            foreach (var renderer in plant.GetComponentsInChildren<Renderer>()) {
                renderer.sharedMaterials = renderer.sharedMaterials.Select(own => made[plain(own.name)].FirstOrDefault() ?? own).ToArray();
            }
        }

        static void AddLods(GameObject plant, PlantFacts facts) {
            // Before 6.10, glTFast names a mesh's further primitives Oak_LOD0_1 and on.
            System.Func<string, Renderer[]> named = name => plant.GetComponentsInChildren<Renderer>()
                .Where(each => name != "" && Regex.IsMatch(each.name, "^" + Regex.Escape(name) + @"(_\d+)?$")).ToArray();
            Renderer[] shadow = named(facts.shadow.name);
            var lods = new LOD[facts.levels.Length];
            float until = 1;
            for (int i = 0; i < lods.Length; ++i) {
                Renderer[] own = named(facts.levels[i].name);
                bool castsOwn = shadow.Length == 0 || facts.levels[i].isImpostor;
                foreach (var renderer in own) {
                    renderer.shadowCastingMode = castsOwn ? ShadowCastingMode.On : ShadowCastingMode.Off;
                }
                // Unity wants the height at which each LOD ends, strictly falling.
                until = i + 1 < lods.Length ? Mathf.Min(facts.levels[i + 1].screen, 0.99f * until) : 0;
                lods[i] = new LOD(until, castsOwn ? own : own.Concat(shadow).ToArray());
            }
            foreach (var renderer in shadow) {
                renderer.shadowCastingMode = ShadowCastingMode.ShadowsOnly;
            }
            foreach (var imported in plant.GetComponentsInChildren<LODGroup>()) { // An FBX brings one.
                Object.DestroyImmediate(imported);
            }
            if (lods.Length > 1) {
                var group = plant.AddComponent<LODGroup>();
                group.SetLODs(lods);
                group.RecalculateBounds();
            }
        }
    }
}
