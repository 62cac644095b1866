using Oxitween;
using UnityEngine;

static class Consumer
{
    static void Main()
    {
        Transform transform = new GameObject().transform;
        transform.DOMoveX(10f, 1f).SetUpdate(UpdateType.Manual);
        DOTween.ManualUpdate(0.5f, 0.5f);
        System.Console.WriteLine(transform.position.x);
    }
}
