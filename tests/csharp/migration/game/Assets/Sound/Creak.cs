using UnityEngine;

// This uses a tween, though neither it nor its assembly definition names DOTween.
public class Creak : MonoBehaviour
{
    void Start() => GetComponent<Door>().Opening.onComplete += () => Debug.Log("The door creaks");
}
