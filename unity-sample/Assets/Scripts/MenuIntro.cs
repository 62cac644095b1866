using Oxitween;
using UnityEngine;
using UnityEngine.UI;

namespace OxitweenSample
{
    /// <summary>Slides buttons in one after another, then takes them out again.</summary>
    public sealed class MenuIntro : MonoBehaviour
    {
        [SerializeField] TweenPreset slide = new TweenPreset(0.5f, Ease.OutBack);
        [SerializeField] float stagger = 0.1f;

        void Start()
        {
            Stage.Set(transform, Vector3.back);
            Canvas canvas = Stage.Add<Canvas>(transform, "Canvas");
            canvas.renderMode = RenderMode.ScreenSpaceOverlay;

            Sequence intro = DOTween.Sequence();
            for (int i = 0; i < 4; i++)
            {
                Image button = Stage.Add<Image>(canvas.transform, $"Button {i}");
                button.rectTransform.sizeDelta = new Vector2(320, 60);
                button.rectTransform.anchoredPosition = new Vector2(-600, 120 - 80 * i);
                intro.Insert(i * stagger, button.rectTransform.DOAnchorPosX(0, slide.duration).SetAs(slide))
                    .Join(button.DOFade(0, slide.duration).From());
            }
            intro.AppendInterval(1).SetLoops(-1, LoopType.Yoyo).SetLink(gameObject);
        }
    }
}
