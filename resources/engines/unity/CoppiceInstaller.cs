// Copies the Coppice package from the folder Coppice~ beside this file into the project's Packages, unless the same
// release or a later one is there. Each exported folder has an installer under a name of its own, so a project can hold
// any number of them and still has one package. Once that is installed, this file and Coppice~ can be deleted.
#if UNITY_EDITOR
using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Security.Cryptography;
using System.Text;
using UnityEditor;
using UnityEngine;

static class CoppiceInstaller_@FOLDER@ {
    const string Installed = "Packages/com.coppice.plants";

    [Serializable] class Manifest { public string version = "0.0.0"; }

    [InitializeOnLoadMethod]
    static void Install() {
        string source = Path.Combine(OwnFolder(), "Coppice~");
        if (VersionIn(source) <= VersionIn(Installed)) {
            return;
        }
        foreach (string file in Directory.GetFiles(source, "*", SearchOption.AllDirectories)) {
            string target = Path.Combine(Installed, file.Substring(source.Length + 1));
            Directory.CreateDirectory(Path.GetDirectoryName(target));
            if (IsEdited(target)) {
                Debug.LogWarning($"Coppice: {target} has been edited, so it was kept. The new one is {file}.");
            } else {
                File.Copy(file, target, true);
            }
        }
        EditorApplication.delayCall += UnityEditor.PackageManager.Client.Resolve;
    }

    static string OwnFolder([CallerFilePath] string path = "") => Path.GetDirectoryName(path);

    static Version VersionIn(string folder) {
        string path = Path.Combine(folder, "package.json");
        return new Version((File.Exists(path) ? JsonUtility.FromJson<Manifest>(File.ReadAllText(path)) : new Manifest()).version);
    }

    // Each script and shader ends with a checksum of the rest.
    static bool IsEdited(string path) {
        if (!File.Exists(path) || path.EndsWith(".json") || path.EndsWith(".asmdef")) {
            return false;
        }
        string text = File.ReadAllText(path).Replace("\r\n", "\n").TrimEnd('\n');
        using (var hash = SHA256.Create()) {
            byte[] sum = hash.ComputeHash(Encoding.UTF8.GetBytes(text.Substring(0, text.LastIndexOf('\n') + 1)));
            return !text.EndsWith(string.Concat(sum.Take(8).Select(each => each.ToString("x2"))));
        }
    }
}
#endif
