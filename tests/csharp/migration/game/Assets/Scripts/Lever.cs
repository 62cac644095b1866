// Shift JIS: ƒŒƒo[‚Ì•\
using static DG.Tweening.DOVirtual;
using UnityEngine;
using UnityEngine.Events;

public class Lever : MonoBehaviour
{
    public UnityEvent onClick;
    public global::DG.Tweening.DOTweenAnimation coin;

    void Awake() => DelayedCall(1.5f, onClick.Invoke);

    public void Report() => Debug.Log($"The coin has grown to {coin.transform.localScale.x}");
}
