using Cysharp.Threading.Tasks;
using DG.Tweening;
using UnityEngine;

public class Intro : MonoBehaviour
{
#if UNITASK_DOTWEEN_SUPPORT
    void Start() => Tell().Forget();
#endif

    async UniTask Tell()
    {
        await transform.DOMoveX(1, 0.25f);
        await transform.DOMoveX(3, 0.25f).ToUniTask(TweenCancelBehaviour.Complete);
        Debug.Log($"The intro ends at {transform.position.x}");
    }
}
