"""Prints what OpenUSD makes of a file, and saves a stage that looks at it. Usage: usd_facts.py MODEL STAGE"""

import json
import sys

from pxr import Gf, Usd, UsdGeom, UsdSkel

stage = Usd.Stage.Open(sys.argv[1])
root = stage.GetDefaultPrim()
box = UsdGeom.BBoxCache(Usd.TimeCode.Default(), ["default"]).ComputeWorldBound(root).ComputeAlignedRange()
facts = {"height": box.GetMax()[1], "lods": root.GetVariantSet("LOD").GetVariantNames(), "copies": 0, "joints": [], "skinned": 0}
cache = UsdSkel.Cache()
for prim in stage.Traverse():
    if prim.IsA(UsdGeom.PointInstancer):
        facts["copies"] = UsdGeom.PointInstancer(prim).GetInstanceCount()
        facts["bound_to"] = sorted(set(prim.GetAttribute("primvars:unreal:naniteAssembly:bindJoints").Get()))
    if prim.IsA(UsdSkel.Root) and prim.GetParent() == root:
        cache.Populate(UsdSkel.Root(prim), Usd.PrimDefaultPredicate)
        for binding in cache.ComputeSkelBindings(UsdSkel.Root(prim), Usd.PrimDefaultPredicate):
            facts["joints"] = list(binding.GetSkeleton().GetJointNamesAttr().Get())
            transforms = cache.GetSkelQuery(binding.GetSkeleton()).ComputeSkinningTransforms(0)
            for target in binding.GetSkinningTargets():  # At rest, the skin must move nothing.
                rest = UsdGeom.Mesh(target.GetPrim()).GetPointsAttr().Get()
                posed = UsdGeom.Mesh(target.GetPrim()).GetPointsAttr().Get()
                is_still = target.ComputeSkinnedPoints(transforms, posed) and all(
                    Gf.IsClose(one, other, 1e-3) for one, other in zip(rest, posed)
                )
                facts["skinned"] += 1 if is_still else -100
print("RESULT", json.dumps(facts))

view = Usd.Stage.CreateNew(sys.argv[2])
UsdGeom.SetStageUpAxis(view, "Y")
view.DefinePrim("/Plant").GetReferences().AddReference(sys.argv[1])
UsdGeom.Camera.Define(view, "/Camera").AddTranslateOp().Set((0, 0.5 * facts["height"], 3.8 * facts["height"]))
view.Save()
