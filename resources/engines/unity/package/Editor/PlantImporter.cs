using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Coppice {
    /// <summary>Makes NAME.prefab beside each NAME.tree.json, whenever that or its model is imported.</summary>
    class PlantImporter : AssetPostprocessor {
        const string Suffix = ".tree.json";

        // The plants of the first export were imported before this package was there.
        [InitializeOnLoadMethod]
        static void CatchUp() {
            CoppiceWeather.SetDefaults();
            EditorApplication.delayCall += () => Make(AssetDatabase.GetAllAssetPaths()
                .Where(path => path.StartsWith("Assets/") && path.EndsWith(Suffix))
                .Select(StemOf).Where(stem => !File.Exists(stem + ".prefab")));
        }

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom) {
            string[] stems = imported.Where(path => new[] { Suffix, ".fbx", ".glb", ".gltf" }.Any(path.EndsWith))
                .Select(StemOf).Distinct().Where(stem => File.Exists(stem + Suffix)).ToArray();
            if (stems.Length > 0) {
                EditorApplication.delayCall += () => Make(stems); // Assets cannot be made during an import.
            }
        }

        static string StemOf(string path) =>
            path.EndsWith(Suffix) ? path.Substring(0, path.Length - Suffix.Length) : Path.ChangeExtension(path, null);

        static void Make(IEnumerable<string> stems) {
            foreach (string stem in stems) {
                try {
                    PlantPrefab.Make(stem, JsonUtility.FromJson<PlantFacts>(File.ReadAllText(stem + Suffix)));
                } catch (Exception problem) {
                    Debug.LogError($"Coppice: {stem}{Suffix}: {problem.Message}");
                }
            }
            AssetDatabase.SaveAssets();
        }
    }
}
