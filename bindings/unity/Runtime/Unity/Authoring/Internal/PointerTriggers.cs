#nullable enable
using UnityEngine;
#if OXITWEEN_UGUI
using UnityEngine.EventSystems;
#endif

namespace Oxitween.Authoring
{
    /// <summary>
    /// Hears the pointer for a player. An object that handles a click keeps it from its parents,
    /// so each trigger is a component of its own, which is there only while it is wanted.
    /// </summary>
    internal static class PointerTriggers
    {
#if OXITWEEN_UGUI
        /// <summary>The component that it added, if the trigger needs one.</summary>
        public static MonoBehaviour? Listen(TweenPlayer player) => player.trigger switch
        {
            PlayTrigger.Click => Add<ClickListener>(player),
            PlayTrigger.Hover => Add<HoverListener>(player),
            PlayTrigger.Press => Add<PressListener>(player),
            _ => null,
        };

        static MonoBehaviour Add<T>(TweenPlayer player) where T : Listener
        {
            T listener = player.gameObject.AddComponent<T>();
            listener.hideFlags = HideFlags.HideInInspector;
            listener.Player = player;
            return listener;
        }

        abstract class Listener : MonoBehaviour
        {
            // Instantiate copies this component with its object. The copy has no player, and does nothing.
            public TweenPlayer? Player { get; set; }

            /// <summary>Null if it is disabled, or on a button that is not interactable.</summary>
            protected TweenPlayer? Ready =>
                Player != null && Player.enabled && (!TryGetComponent(out UnityEngine.UI.Selectable control) || control.IsInteractable()) ? Player : null;

            protected void Release()
            {
                if (Player != null && Player.enabled) Player.PlayBackwards();
            }
        }

        sealed class ClickListener : Listener, IPointerClickHandler
        {
            public void OnPointerClick(PointerEventData eventData) => Ready?.Play();
        }

        sealed class HoverListener : Listener, IPointerEnterHandler, IPointerExitHandler
        {
            public void OnPointerEnter(PointerEventData eventData) => Ready?.PlayForward();

            public void OnPointerExit(PointerEventData eventData) => Release();
        }

        sealed class PressListener : Listener, IPointerDownHandler, IPointerUpHandler
        {
            public void OnPointerDown(PointerEventData eventData) => Ready?.PlayForward();

            public void OnPointerUp(PointerEventData eventData) => Release();
        }
#else
        public static MonoBehaviour? Listen(TweenPlayer player)
        {
            if (player.trigger is PlayTrigger.Click or PlayTrigger.Hover or PlayTrigger.Press)
                Log.About(player, $"the trigger {player.trigger} needs the package com.unity.ugui");
            return null;
        }
#endif
    }
}
