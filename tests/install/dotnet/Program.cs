using var engine = new Oxitween.TweenEngine();
var box = new float[1];
engine.To(0f, 10f, 1f, box, (target, value) => target[0] = value);
engine.Update(0.5f);
System.Console.WriteLine(box[0]);
