fn main() -> std::process::ExitCode {
    pasapas::run()
}
