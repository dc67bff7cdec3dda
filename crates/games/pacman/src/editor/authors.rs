/// The first of the comma-separated `authors` that is not of the form `name <email>`.
pub(super) fn first_malformed(authors: &str) -> Option<&str> {
    authors
        .split(',')
        .map(str::trim)
        .find(|author| !is_well_formed(author))
}

fn is_well_formed(author: &str) -> bool {
    let parts = author
        .strip_suffix('>')
        .and_then(|rest| rest.split_once('<'));
    let Some((name, email)) = parts else {
        return false;
    };

    let is_email_part = |part: &str| {
        !part.is_empty()
            && !part.contains(|symbol: char| symbol.is_whitespace() || "<>@".contains(symbol))
    };
    let is_email = email
        .split_once('@')
        .is_some_and(|(user, host)| is_email_part(user) && is_email_part(host));
    is_email && !name.trim().is_empty() && !name.contains('>')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_author_needs_a_name_and_an_email() {
        assert_eq!(
            first_malformed("A <a@example.org>,Zoë B <b@example.org>"),
            None
        );

        for bad in [
            "",
            "A",
            "<a@example.org>",
            "A <>",
            "A <a>",
            "A <a@>",
            "A <a b@c>",
            "A <a@b> B <c@d>",
        ] {
            assert_eq!(
                first_malformed(&format!("Z <z@example.org>, {bad}")),
                Some(bad)
            );
        }
    }
}
