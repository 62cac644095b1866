using System.Collections;
using Oxitween;
using UnityEngine;

namespace OxitweenSample
{
    /// <summary>Turns a card over, changing its face while it is edge on.</summary>
    public sealed class CardFlip : MonoBehaviour
    {
        [SerializeField] float duration = 0.6f;

        IEnumerator Start()
        {
            Stage.Set(transform, Vector3.back * 6);
            Transform card = Stage.AddCube(transform, new Vector3(2, 3, 0.02f));
            Material face = card.GetComponent<Renderer>().material;

            for (bool faceUp = true; ; faceUp = !faceUp)
            {
                yield return QuarterTurn(card).SetEase(Ease.InSine).WaitForCompletion();
                face.color = faceUp ? Color.red : Color.white;
                yield return QuarterTurn(card).SetEase(Ease.OutSine).WaitForCompletion();
                yield return card.DOPunchScale(new Vector3(0.2f, 0.3f, 0), 0.4f).WaitForCompletion();
                yield return new WaitForSeconds(0.5f);
            }
        }

        Tween QuarterTurn(Transform card) => card.DOLocalRotate(new Vector3(0, 90, 0), duration / 2, RotateMode.LocalAxisAdd);
    }
}
