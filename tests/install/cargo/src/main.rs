fn main() {
    println!("{}", consumer::halfway().unwrap());
}
