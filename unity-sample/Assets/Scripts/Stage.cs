using UnityEngine;

namespace OxitweenSample
{
    /// <summary>Builds the props that the scenes share.</summary>
    static class Stage
    {
        /// <summary>Adds a light, and a camera that looks at the origin.</summary>
        public static Transform Set(Transform parent, Vector3 viewpoint)
        {
            Light sun = Add<Light>(parent, "Sun");
            sun.type = LightType.Directional;
            sun.transform.eulerAngles = new Vector3(50, -30, 0);

            Transform camera = Add<Camera>(parent, "Camera").transform;
            camera.position = viewpoint;
            camera.LookAt(Vector3.zero);
            return camera;
        }

        public static T Add<T>(Transform parent, string name) where T : Component
        {
            T component = new GameObject(name).AddComponent<T>();
            component.transform.SetParent(parent, false);
            return component;
        }

        public static Transform AddCube(Transform parent, Vector3 size)
        {
            Transform cube = GameObject.CreatePrimitive(PrimitiveType.Cube).transform;
            cube.SetParent(parent, false);
            cube.localScale = size;
            return cube;
        }
    }
}
