using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Coppice {
    /// <summary>Makes or renews a material beside the models, which all of a set share.</summary>
    static class PlantMaterial {
        public static Material Make(PlantFacts.Surface surface, string folder) {
            string path = folder + surface.name + ".mat";
            var material = AssetDatabase.LoadAssetAtPath<Material>(path);
            if (material == null) {
                material = new Material(Shader.Find("Coppice/Plant")) { enableInstancing = true };
                AssetDatabase.CreateAsset(material, path);
            }
            foreach (var map in surface.maps) {
                var texture = Imported(folder + map.file, map.name == "color_map" || map.name == "emission_map");
                if (material.HasProperty(PropertyOf(map.name))) {
                    material.SetTexture(PropertyOf(map.name), texture);
                }
            }
            foreach (var vector in surface.vectors) {
                material.SetVector(PropertyOf(vector.name), new Vector4(vector.value[0], vector.value[1], vector.value[2], vector.value[3]));
            }
            material.SetFloat("_Cutoff", surface.kind == "wood" ? 0 : 0.5f);
            material.SetFloat("_Cull", (float)(surface.kind == "wood" ? CullMode.Back : CullMode.Off));
            material.SetFloat("_Impostor", surface.kind == "impostor" ? 1 : 0);
            if (surface.kind == "impostor") {
                material.EnableKeyword("_IMPOSTOR");
            }
            EditorUtility.SetDirty(material);
            return material;
        }

        // From color_map to _ColorMap.
        static string PropertyOf(string name) => "_" + string.Concat(name.Split('_').Select(word => char.ToUpperInvariant(word[0]) + word.Substring(1)));

        // The shader unpacks normals itself, since an impostor's have a depth in alpha.
        static Texture2D Imported(string path, bool isColor) {
            var importer = AssetImporter.GetAtPath(path) as TextureImporter;
            if (importer != null && importer.userData != "Coppice") { // After that, the settings are the user's.
                importer.userData = "Coppice";
                importer.textureType = TextureImporterType.Default;
                importer.sRGBTexture = isColor;
                importer.alphaIsTransparency = false;
                importer.maxTextureSize = 4096;
                importer.textureCompression = TextureImporterCompression.CompressedHQ;
                importer.SaveAndReimport();
            }
            return AssetDatabase.LoadAssetAtPath<Texture2D>(path);
        }
    }
}
