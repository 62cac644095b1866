using Oxitween;
using UnityEngine;

namespace OxitweenSample
{
    /// <summary>Bobs a field of cubes through the handle tier, which allocates nothing per tween.</summary>
    public sealed class Stress : MonoBehaviour
    {
        [SerializeField] int side = 100;

        TweenHandle[] tweens;

        void Start()
        {
            Stage.Set(transform, new Vector3(0, 0.6f, -0.9f) * side);
            GameObject model = GameObject.CreatePrimitive(PrimitiveType.Cube);
            tweens = new TweenHandle[side * side];
            for (int i = 0; i < tweens.Length; i++)
            {
                var rest = new Vector3(i % side - side / 2f, 0, i / side - side / 2f);
                tweens[i] = TweenLoop.Engine
                    .To(rest, rest + Vector3.up * 4, 1, AddLookalike(model), (cube, at) => cube.localPosition = at)
                    .SetEase(Ease.InOutSine)
                    .SetDelay(rest.magnitude * 0.04f)
                    .SetLoops(-1, LoopType.Yoyo);
            }
            Destroy(model);
        }

        // A primitive comes with a collider, and moving thousands of those would measure the physics engine.
        Transform AddLookalike(GameObject model)
        {
            MeshFilter cube = Stage.Add<MeshFilter>(transform, model.name);
            cube.sharedMesh = model.GetComponent<MeshFilter>().sharedMesh;
            cube.gameObject.AddComponent<MeshRenderer>().sharedMaterial = model.GetComponent<MeshRenderer>().sharedMaterial;
            cube.transform.localScale = Vector3.one * 0.8f;
            return cube.transform;
        }

        void OnDestroy()
        {
            if (tweens == null) return;
            foreach (TweenHandle tween in tweens) tween.Kill();
        }
    }
}
