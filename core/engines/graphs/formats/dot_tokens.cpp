#include "core/engines/graphs/formats/dot_tokens.h"

#include "core/base/tr.h"
#include "core/io/input/input_file.h"

#include <QRegularExpression>

namespace lw::graphs {
namespace {

bool isDotLetter(char sign) {
    const auto lower = char(sign | 0x20);
    return (lower >= 'a' && lower <= 'z') || (sign >= '0' && sign <= '9') || sign == '_' || sign == '.' ||
           quint8(sign) >= 0x80;
}

/// A file that is not valid in the chosen encoding may name its own, as Graphviz allows.
std::string textInItsCharset(const GraphInput& input) {
    std::string text;
    const Outcome outcome = attempt([&] { text = input.text(); });
    input.progress.checkpoint();
    if (!outcome.error) {
        return text;
    }
    static const QRegularExpression charset(
        R"re((?i)\bcharset"?\s*=\s*"?(?:(latin-?1|l1|iso[-_]?8859-1|iso-ir-100)|big-?5)\b)re");
    const auto match = charset.match(QString::fromLatin1(io::openFile(input.path)->readAll()));
    if (!match.hasMatch()) {
        throw Error(*outcome.error);
    }
    GraphInput declared = input;
    declared.options[keys::encoding] = match.hasCaptured(1) ? "ISO-8859-1" : "Big5";
    return declared.text();
}

} // namespace

DotTokens::DotTokens(const GraphInput& input) : m_input(input), m_text(textInItsCharset(input)) {
    next();
}

bool DotTokens::is(std::string_view expected) const {
    return m_type != Type::Quoted && m_token.size() == expected.size() &&
           qstrnicmp(m_token.data(), qsizetype(m_token.size()), expected.data(), qsizetype(expected.size())) == 0;
}

bool DotTokens::accept(std::string_view expected) {
    const bool found = is(expected);
    if (found) {
        next();
    }
    return found;
}

void DotTokens::expect(std::string_view expected) {
    if (!accept(expected)) {
        throw error(Tr::tr("is not valid DOT: \"%1\" is missing here.").arg(toQString(expected)));
    }
}

std::string DotTokens::takeId() {
    if (!isId()) {
        throw error(atEnd() ? Tr::tr("ends before its closing brace. The file may be cut short.")
                            : Tr::tr("is not valid DOT: expected a name, but found \"%1\". Put names in quotes.")
                                  .arg(toQString(m_token)));
    }
    std::string id = m_token;
    next();
    while (accept("+") && m_type == Type::Quoted) {
        id += m_token;
        next();
    }
    return id;
}

void DotTokens::skipBlanks() {
    while (m_at < m_text.size()) {
        const char sign = m_text[m_at];
        if (sign == '#' || (sign == '/' && rest().starts_with("//")) || (sign == '`' && rest().starts_with("```"))) {
            m_at = m_text.find_first_of("\r\n", m_at);
        } else if (sign == '/' && rest().starts_with("/*")) {
            m_at = std::min(m_text.find("*/", m_at + 2), m_text.size() - 2) + 2;
        } else if (quint8(sign) <= ' ') {
            ++m_at;
        } else {
            return;
        }
    }
}

void DotTokens::next() {
    skipBlanks();
    m_start = m_at;
    m_token.clear();
    if (m_at >= m_text.size()) {
        m_type = Type::End;
    } else if (m_text[m_at] == '"') {
        readQuoted();
    } else if (m_text[m_at] == '<') {
        readHtml();
    } else {
        const bool isArrow = rest().starts_with("->") || rest().starts_with("--");
        m_type = !isArrow && (isDotLetter(m_text[m_at]) || m_text[m_at] == '-') ? Type::Word : Type::Sign;
        m_at += isArrow ? 2 : 1;
        while (m_type == Type::Word && isDotLetter(m_text[m_at])) {
            ++m_at;
        }
        m_token.assign(m_text, m_start, m_at - m_start);
        refuseBrokenName();
    }
}

void DotTokens::refuseBrokenName() const {
    const bool hasHyphen = rest().starts_with('-') && !rest().starts_with("->") && !rest().starts_with("--");
    const bool hasCurlyQuote = m_token.starts_with("“") || m_token.starts_with("„");
    if (m_type == Type::Word && (hasHyphen || hasCurlyQuote)) {
        throw error(Tr::tr("is not valid DOT: the name that starts with %1 must be in straight quotes.")
                        .arg(toQString(m_token)));
    }
}

void DotTokens::readQuoted() {
    m_type = Type::Quoted;
    for (++m_at; m_at < m_text.size(); ++m_at) {
        if (m_text[m_at] == '"') {
            ++m_at;
            return;
        }
        // A backslash escapes a quote or joins lines. Before anything else, another backslash included, it stays.
        if (m_text[m_at] != '\\') {
            m_token += m_text[m_at];
        } else if (rest().starts_with("\\\r\n")) {
            m_at += 2;
        } else if (const char escaped = m_text[++m_at]; escaped != '\n') {
            m_token.append(escaped == '"' ? "" : "\\") += escaped;
        }
    }
    throw error(Tr::tr("a quote opens here and is never closed. Close it, or export the file again."));
}

void DotTokens::readHtml() {
    m_type = Type::Quoted;
    for (qint64 depth = 0; m_at < m_text.size();) {
        const char sign = m_text[m_at++];
        depth += qint64(sign == '<') - qint64(sign == '>');
        if (depth == 0) {
            m_token.assign(m_text, m_start + 1, m_at - m_start - 2);
            return;
        }
    }
    throw error(Tr::tr("an HTML label opens here and is never closed. Close it, or export the file again."));
}

} // namespace lw::graphs
