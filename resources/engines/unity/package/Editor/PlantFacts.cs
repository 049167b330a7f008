using System;

namespace Coppice {
    /// <summary>What a .tree.json says of its model.</summary>
    [Serializable]
    class PlantFacts {
        [Serializable] public class Level { public string name = "", file = ""; public float screen = 0; public bool isImpostor = false; }
        [Serializable] public class Capsule { public float[] from = {}, to = {}; public float radius = 0; public bool isTrunk = false; }
        [Serializable] public class Colliders { public Capsule[] capsules = {}; }
        [Serializable] public class Map { public string name = "", file = ""; }
        [Serializable] public class Vector { public string name = ""; public float[] value = {}; }
        [Serializable] public class Surface { public string name = "", kind = ""; public Map[] maps = {}; public Vector[] vectors = {}; }

        public Level[] levels = {};
        public Level shadow = new Level();
        public Colliders colliders = new Colliders();
        public Surface[] materials = {};
    }
}
