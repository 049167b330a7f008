using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Coppice {
    /// <summary>Makes forest.prefab of a package whose plants have their prefabs.</summary>
    static class ForestPrefab {
        public static void Make(string folder, ForestFacts facts) {
            var root = new GameObject(facts.name == "" ? "Forest" : facts.name);
            try {
                AddPlants(root, folder, facts);
                foreach (var marker in facts.markers) {
                    Transform place = Added(new GameObject(marker.@class), root);
                    place.localPosition = new Vector3(-marker.position[0], marker.position[1], marker.position[2]);
                    place.localRotation = Quaternion.AngleAxis(-marker.yaw, Vector3.up);
                }
                foreach (var water in facts.terrain.water) {
                    AddWater(root, facts.terrain, water.level, folder);
                }
                if (facts.terrain.inlandWater != "") {
                    var surface = (GameObject)PrefabUtility.InstantiatePrefab(AssetDatabase.LoadAssetAtPath<GameObject>(folder + facts.terrain.inlandWater));
                    Added(surface, root);
                    foreach (var renderer in surface.GetComponentsInChildren<MeshRenderer>()) {
                        PaintAsWater(renderer, folder);
                    }
                }
                var weather = root.AddComponent<CoppiceWeather>();
                JsonUtility.FromJsonOverwrite(JsonUtility.ToJson(facts.weather), weather);
                weather.direction = (360 - weather.direction) % 360;
                PrefabUtility.SaveAsPrefabAsset(root, folder + "forest.prefab");
            } finally {
                Object.DestroyImmediate(root);
            }
        }

        static Transform Added(GameObject child, GameObject parent) {
            child.transform.SetParent(parent.transform, false);
            return child.transform;
        }

        // A terrain's trees cannot lean, so those that do are objects, as are those that were placed by hand.
        static void AddPlants(GameObject root, string folder, ForestFacts facts) {
            var prefabs = facts.unity.trees.Concat(facts.unity.details).ToDictionary(model => model, model => PrefabAt(folder + "plants/" + model));
            bool hasTerrain = facts.terrain.columns > 0;
            var plants = facts.PlantsIn(File.ReadAllBytes(folder + facts.placements)).Where(plant => prefabs.ContainsKey(plant.model))
                .ToLookup(plant => !hasTerrain || plant.className != null ? "object" : facts.unity.details.Contains(plant.model) ? "detail" : plant.axis.y < 1 ? "object" : "tree");
            foreach (var plant in plants["object"]) {
                Transform place = Added((GameObject)PrefabUtility.InstantiatePrefab(prefabs[plant.model]), root);
                place.gameObject.name = string.IsNullOrEmpty(plant.className) ? plant.model : plant.className;
                place.localPosition = plant.foot;
                place.localRotation = Quaternion.FromToRotation(Vector3.up, plant.axis) * Quaternion.AngleAxis(plant.yaw, Vector3.up);
                place.localScale = new Vector3(plant.scale, plant.scale, plant.scale);
                place.gameObject.AddComponent<CoppiceTint>().tint = plant.tint;
            }
            if (hasTerrain) {
                var terrain = new ForestTerrain(folder, facts.terrain);
                terrain.SetTrees(plants["tree"].ToList(), model => prefabs[model]);
                terrain.SetDetails(plants["detail"].ToList(), facts.cover, plant => DetailOf(prefabs[plant.model], plant.sharedTint, folder + "plants/" + plant.model));
                Added(Terrain.CreateTerrainGameObject(terrain.data), root).localPosition = terrain.Corner;
            }
        }

        static GameObject PrefabAt(string stem) {
            var prefab = AssetDatabase.LoadAssetAtPath<GameObject>(stem + ".prefab");
            return prefab != null ? prefab : throw new FileNotFoundException(stem + ".prefab has not been made");
        }

        // A detail is one mesh, with no LODs.
        static GameObject DetailOf(GameObject plant, float[] tint, string model) {
            string stem = model + "_detail_" + string.Concat(tint.Select(share => ((int)(255 * share + 0.5f)).ToString("x2")));
            var finest = plant.GetComponentsInChildren<MeshRenderer>().First(each => each.name.Contains("_LOD0"));
            var detail = new GameObject(plant.name);
            detail.AddComponent<MeshFilter>().sharedMesh = finest.GetComponent<MeshFilter>().sharedMesh;
            detail.AddComponent<MeshRenderer>().sharedMaterials = finest.sharedMaterials.Select((material, i) => Tinted(material, tint, stem + "_" + i + ".mat")).ToArray();
            var saved = PrefabUtility.SaveAsPrefabAsset(detail, stem + ".prefab");
            Object.DestroyImmediate(detail);
            return saved;
        }

        static Material Tinted(Material plain, float[] tint, string path) {
            var tinted = AssetDatabase.LoadAssetAtPath<Material>(path);
            if (tinted == null) {
                AssetDatabase.CreateAsset(tinted = new Material(plain.shader), path);
            }
            tinted.CopyPropertiesFromMaterial(plain);
            tinted.enableInstancing = true;
            tinted.SetVector("_TreeInstanceColor", new Vector4(tint[0], tint[1], tint[2], 1));
            EditorUtility.SetDirty(tinted);
            return tinted;
        }

        // The material is the pipeline's own, for the user to replace.
        static void PaintAsWater(MeshRenderer renderer, string folder) {
            var material = AssetDatabase.LoadAssetAtPath<Material>(folder + "terrain/water.mat");
            if (material == null) {
                material = new Material(renderer.sharedMaterials[0].shader) { color = new Color(0.15f, 0.31f, 0.37f) };
                AssetDatabase.CreateAsset(material, folder + "terrain/water.mat");
            }
            renderer.sharedMaterials = new[] { material };
        }

        static void AddWater(GameObject root, ForestFacts.Land land, float level, string folder) {
            var water = GameObject.CreatePrimitive(PrimitiveType.Plane);
            water.name = "Water";
            Object.DestroyImmediate(water.GetComponent<MeshCollider>());
            PaintAsWater(water.GetComponent<MeshRenderer>(), folder);
            Transform place = Added(water, root);
            place.localPosition = new Vector3(-land.extent / 2, level, land.depth / 2);
            place.localScale = new Vector3(land.extent / 10, 1, land.depth / 10);
        }
    }
}
