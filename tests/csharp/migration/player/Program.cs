using System;
using System.Linq;
using UnityDouble;
using UnityEngine;

/// <summary>Takes PROJECT PACKAGE LIBRARY...: compiles the project, then plays its scene for three seconds and prints its console.</summary>
static class Program
{
    static int Main(string[] args)
    {
        (string project, string package) = (args[0], args[1]);
        var compiler = new Compiler(project, package, args[2..]);
        if (compiler.Faults.Count > 0)
        {
            compiler.Faults.ForEach(Console.WriteLine);
            Console.WriteLine($"loaded: {string.Join(" ", compiler.Loaded.Select(assembly => assembly.GetName().Name))}");
            return 1;
        }

        using var open = new OpenProject(project, package);
        float started = Time.time;
        Application.logMessageReceived += (text, _, type) => Console.WriteLine($"{Time.time - started:F2} {type}: {text}");
        Player.EnterPlayMode(compiler.Loaded.Single(assembly => assembly.GetName().Name == "Oxitween.Unity"));
        _ = new SceneFile($"{project}/Assets/Scenes/Main scene.unity", project + "/Assets", package);
        for (int frame = 0; frame < 12; frame++) Player.Frame(0.25f);
        Player.ExitPlayMode();
        return 0;
    }
}
