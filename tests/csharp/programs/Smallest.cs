// Plays one tween with the core alone, or prints why it cannot.
using System;
using Oxitween;

try
{
    using var engine = new TweenEngine();
    engine.To(0f, 8f, 1, "value", (name, value) => Console.WriteLine($"{name} {value}"));
    engine.Update(0.5f);
}
catch (TweenException exception)
{
    Console.WriteLine(exception.Message);
}
