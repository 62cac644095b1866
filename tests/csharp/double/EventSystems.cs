namespace UnityEngine.EventSystems
{
    public class PointerEventData { }

    public interface IPointerClickHandler { void OnPointerClick(PointerEventData eventData); }

    public interface IPointerEnterHandler { void OnPointerEnter(PointerEventData eventData); }

    public interface IPointerExitHandler { void OnPointerExit(PointerEventData eventData); }

    public interface IPointerDownHandler { void OnPointerDown(PointerEventData eventData); }

    public interface IPointerUpHandler { void OnPointerUp(PointerEventData eventData); }
}

namespace UnityEngine.UI
{
    public class Selectable : MonoBehaviour
    {
        public bool interactable { get; set; } = true;

        public virtual bool IsInteractable() => interactable;
    }
}
