pub fn first_difference<'a>(
    mut expected: impl Iterator<Item = &'a str>,
    mut printed: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let pairs = (1..).map(|number| (number, [expected.next(), printed.next()]));
    let (number, lines) = pairs
        .take_while(|(_, lines)| *lines != [None, None])
        .find(|(_, [expected, printed])| expected != printed)?;
    let [expected, printed] = lines.map(|line| match line {
        Some(line) => format!("{:?}", line.chars().take(60).collect::<String>()),
        None => "no line".to_string(),
    });
    Some(format!(
        "output line {number}: expected {expected}, printed {printed}"
    ))
}
