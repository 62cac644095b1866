using System.Linq;
using OxitweenSample;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;

static class SampleTests
{
    // The scene's own props come after the sun and the camera.
    static Transform Open<T>() where T : Component
    {
        Transform scene = new GameObject().AddComponent<T>().transform;
        Player.Frame(0);
        return scene.GetChild(2);
    }

    [Test]
    static void TheMenuSlidesAndFadesIn()
    {
        Image last = Open<MenuIntro>().GetChild(3).GetComponent<Image>();
        Equal((-600f, 0f), (last.rectTransform.anchoredPosition.x, last.color.a));
        Pass(1);
        Near(0, last.rectTransform.anchoredPosition.x);
        Near(1, last.color.a);
    }

    [Test]
    static void TheCardTurnsOverAndChangesFace()
    {
        Transform card = Open<CardFlip>();
        Pass(1.25f);
        Near(180, card.eulerAngles.y, 0.1f);
        Equal(Color.red, card.GetComponent<Renderer>().material.color);
    }

    [Test]
    static void ThePatrolFacesTheWayItGoes()
    {
        Transform car = Open<PathPatrol>();
        Pass(1);
        Vector3 before = car.position;
        Player.Frame(0.02f);
        Near(4 * 0.02f, Vector3.Distance(before, car.position), 0.02f);
        Near((car.position - before).normalized, car.forward, 0.2f);
    }

    [Test]
    static void TheCameraTrailsItsSubject()
    {
        Transform subject = Open<FollowCamera>(), view = subject.parent.GetChild(1);
        Pass(2);
        Near(subject.position.x - 4 * 0.4f, view.position.x, 0.5f);
    }

    [Test]
    static void TheStressSceneMovesItsCubes()
    {
        Transform scene = Open<Stress>().parent;
        Pass(3);
        Player.Frame(0.0123f);
        True(Enumerable.Range(2, 10000).Count(i => scene.GetChild(i).position.y > 0) > 9900);
        True(Enumerable.Range(2, 10000).Select(scene.GetChild).All(cube => cube.GetComponent<MeshFilter>().sharedMesh && !cube.GetComponent<Collider>()));
    }
}
