using UnityEngine;

namespace Coppice {
    /// <summary>Gives one plant's leaves a tint of their own, as a terrain does for its trees. It is linear.</summary>
    [ExecuteAlways, AddComponentMenu("Coppice/Tint")]
    public class CoppiceTint : MonoBehaviour {
        public Color tint = Color.white;

        void OnEnable() {
            var block = new MaterialPropertyBlock();
            block.SetVector("_TreeInstanceColor", new Vector4(tint.r, tint.g, tint.b, 1));
            foreach (var renderer in gameObject.GetComponentsInChildren<Renderer>()) {
                renderer.SetPropertyBlock(block);
            }
        }

        void OnValidate() => OnEnable();
    }
}
