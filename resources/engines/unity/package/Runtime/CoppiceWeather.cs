using UnityEngine;

namespace Coppice {
    /// <summary>The weather of all Coppice plants. Without one in the scene there is a breeze in summer.</summary>
    [ExecuteAlways, AddComponentMenu("Coppice/Weather")]
    public class CoppiceWeather : MonoBehaviour {
        [Header("Wind")]
        [Range(0, 1)] public float strength = 0.2f;
        [Range(0, 360), Tooltip("Degrees from +Z toward +X")] public float direction = 90;
        [Range(0, 4)] public float speed = 1;
        [Range(0, 1)] public float turbulence = 0.4f;
        [Range(0, 1)] public float gusts = 0.5f;
        [Range(0, 3), Tooltip("How much stronger the wind is in the fronts that travel through a forest")] public float front;
        [Range(2, 60), Tooltip("Seconds from one front to the next")] public float frontPeriod = 12;

        [Header("Season")]
        [Range(0, 1), Tooltip("Spring is 0.12, summer 0.46, autumn 0.67, winter 0.84 and snow 0.93")] public float year = 0.46f;
        [Range(0, 1), Tooltip("Beyond what the year brings")] public float snow;
        [Range(0, 1)] public float wet;

        float clock;

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)]
        public static void SetDefaults() {
            Shader.SetGlobalVector("_CoppiceBreeze", new Vector4(0.2f, 90, 0.4f, 0.5f));
            Shader.SetGlobalVector("_CoppiceTiming", new Vector4(0, 0, 12, 1)); // The last lets the shader's own time run.
            Shader.SetGlobalVector("_CoppiceCalendar", new Vector4(0.46f, 0, 0, 0));
        }

        void Update() {
            clock += Time.deltaTime * speed;
            Shader.SetGlobalVector("_CoppiceBreeze", new Vector4(strength, direction, turbulence, gusts));
            Shader.SetGlobalVector("_CoppiceTiming", new Vector4(clock, front, frontPeriod * speed, 0));
            Shader.SetGlobalVector("_CoppiceCalendar", new Vector4(year, snow, wet, 0));
        }

        void OnDisable() => SetDefaults();
    }
}
