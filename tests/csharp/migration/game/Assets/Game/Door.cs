using System.Threading.Tasks;
using DG.Tweening;
using UnityEngine;

public class Door : MonoBehaviour
{
    public Tween Opening { get; private set; }

    void Awake() => _ = Open();

    // DOTween's tweens cannot be awaited, so the one that is not gave no warning.
    async Task Open()
    {
        transform.DOScale(2, 1);
        Opening = transform.DOMoveY(8, 1);
#if DOTWEEN && DOTWEEN_ENABLED
        DOVirtual.DelayedCall(0.25f, () => Debug.Log($"With {DG.Tweening.DOTween.defaultEaseType}, the door is at {transform.position.y}"));
#endif
        await Task.CompletedTask;
    }
}
