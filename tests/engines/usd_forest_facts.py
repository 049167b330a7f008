"""Prints the instances of a forest's USD by model, and writes a stage with a camera on it. Usage: FOREST STAGE"""

import json
import sys

from pxr import Gf, Usd, UsdGeom

stage = Usd.Stage.Open(sys.argv[1])
found: dict[str, list] = {}
for prim in stage.Traverse():
    if instancer := UsdGeom.PointInstancer(prim):
        models = [path.name[1:] for path in instancer.GetPrototypesRel().GetTargets()]
        # Blender's importer reads these four attributes, and no others.
        arrays = (instancer.GetPositionsAttr(), instancer.GetOrientationsAttr(), instancer.GetScalesAttr(), instancer.GetProtoIndicesAttr())
        assert len({len(each.Get()) for each in arrays}) == 1
        matrices = instancer.ComputeInstanceTransformsAtTime(Usd.TimeCode.Default(), Usd.TimeCode.Default())
        for index, matrix in zip(instancer.GetProtoIndicesAttr().Get(), matrices):
            found.setdefault(models[index], []).append([matrix[column][row] for row in range(3) for column in range(4)])
shot = Usd.Stage.CreateNew(sys.argv[2])
shot.GetRootLayer().subLayerPaths.append(sys.argv[1])
UsdGeom.SetStageUpAxis(shot, UsdGeom.Tokens.y)
camera = UsdGeom.Camera.Define(shot, "/Camera")
camera.CreateFocalLengthAttr(18)
camera.AddTransformOp().Set(Gf.Matrix4d().SetLookAt(Gf.Vec3d(70, 45, 150), Gf.Vec3d(60, 5, 70), Gf.Vec3d(0, 1, 0)).GetInverse())
shot.Save()
print("RESULT", json.dumps(found))
