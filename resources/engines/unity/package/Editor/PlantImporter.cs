using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Coppice {
    /// <summary>Makes NAME.prefab beside each NAME.tree.json, whenever that or its model is imported, and forest.prefab in a package.</summary>
    class PlantImporter : AssetPostprocessor {
        const string Suffix = ".tree.json";

        // The plants of the first export were imported before this package was there.
        [InitializeOnLoadMethod]
        static void CatchUp() {
            CoppiceWeather.SetDefaults();
            EditorApplication.delayCall += () => Make(AssetDatabase.GetAllAssetPaths()
                .Where(path => path.StartsWith("Assets/") && path.EndsWith(Suffix))
                .Select(StemOf).Where(stem => !File.Exists(stem + ".prefab")));
            EditorApplication.delayCall += () => MakeForests(AssetDatabase.GetAllAssetPaths()
                .Where(path => path.StartsWith("Assets/") && IsOfForest(path) && !File.Exists(FolderOf(path) + "forest.prefab")));
        }

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom) {
            string[] stems = imported.Where(path => new[] { Suffix, ".fbx", ".glb", ".gltf" }.Any(path.EndsWith))
                .Select(StemOf).Distinct().Where(stem => File.Exists(stem + Suffix)).ToArray();
            if (stems.Length > 0) {
                EditorApplication.delayCall += () => Make(stems); // Assets cannot be made during an import.
            }
            string[] ofForests = imported.Where(IsOfForest).ToArray();
            if (ofForests.Length > 0) {
                EditorApplication.delayCall += () => MakeForests(ofForests);
            }
        }

        static bool IsOfForest(string path) => path.EndsWith("/forest.props") || path.EndsWith("/manifest.json") || path.EndsWith("/terrain/heights.raw") || path.EndsWith("_weights.png");

        static string FolderOf(string path) => path.Substring(0, path.LastIndexOf(path.EndsWith(".props") || path.EndsWith(".json") ? "/" : "/terrain/") + 1);

        static void MakeForests(IEnumerable<string> paths) {
            foreach (string folder in paths.Select(FolderOf).Distinct().Where(folder => File.Exists(folder + "forest.props") && File.Exists(folder + "manifest.json"))) {
                try {
                    ForestPrefab.Make(folder, JsonUtility.FromJson<ForestFacts>(File.ReadAllText(folder + "manifest.json")));
                } catch (Exception problem) {
                    Debug.LogError($"Coppice: {folder}manifest.json: {problem.Message}");
                }
            }
            AssetDatabase.SaveAssets();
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
