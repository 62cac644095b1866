using Oxitween;
using OxitweenSample;
using UnityDouble;
using UnityEngine;
using static Check;

static class NoGarbageSampleTests
{
    [Test]
    static void TheSceneMovesAllocatesNothingAndEndsWithItsObject()
    {
        Transform scene = new GameObject().AddComponent<NoGarbage>().transform;
        Player.Frame(0);
        Pass(0.5f);
        Near(2, scene.GetChild(3).position.y);
        True(scene.GetChild(2).position.z > 1);
        Equal(0, BytesAllocatedBy(() =>
        {
            for (int frame = 0; frame < 600; frame++) TweenLoop.Engine.Update(1 / 60f);
        }));
        Object.DestroyImmediate(scene.gameObject);
        Pass(0.5f);
        Equal(0, TweenLoop.Engine.Count);
    }
}
