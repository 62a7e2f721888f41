#include "core/markup/markdown_source.h"

#include <QRegularExpression>

namespace lw::markup {
namespace {

/// Blanks the YAML that site generators read at the top of a file. Its lines stay, so that the others keep their
/// numbers.
void blankFrontMatter(QByteArray& source) {
    static const QRegularExpression frontMatter(R"((?s)\A---\r?\n[\w-]+:.*?\n---\r?\n)");
    constexpr qsizetype longest = 16'384;
    const qsizetype length = frontMatter.match(QString::fromLatin1(source.left(longest))).capturedLength();
    std::replace_if(source.begin(), source.begin() + length, [](char sign) { return sign != '\n'; }, ' ');
}

bool underlinesHeader(std::string_view line) {
    return line.find_first_not_of("|-: \t\n") == std::string_view::npos && line.find('|') != std::string_view::npos &&
           line.find('-') != std::string_view::npos;
}

void addDrawnLine(const QString& line, Block& row) {
    const QStringList cells = line.sliced(1).split(u'|');
    row.cells.resize(std::max(row.cells.size(), cells.size()));
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (const QString text = cells[at].trimmed(); !text.isEmpty()) {
            row.cells[at] += row.cells[at].isEmpty() ? text : QString(u' ' + text);
        }
    }
}

} // namespace

QByteArray preparedMarkdown(QByteArray source) {
    source.replace("\r\n", "\n").replace('\r', '\n');
    blankFrontMatter(source);
    QByteArray prepared;
    prepared.reserve(source.size());
    qsizetype lastStart = 0;
    bool isInTable = false;
    for (std::string_view rest(source.constData(), std::size_t(source.size())); !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        QByteArray bytes(line.data(), qsizetype(line.size()));
        isInTable = isInTable && bytes.contains('|');
        if (!isInTable && underlinesHeader(line)) {
            // md4c 0.4 wants a blank line above a table, and three dashes for each column.
            prepared.insert(lastStart, '\r');
            bytes.replace("-", "---");
            isInTable = true;
        }
        lastStart = prepared.size();
        prepared += bytes;
    }
    return prepared;
}

std::vector<Block> withDrawnTableRead(Block block) {
    if (block.kind != Block::Kind::Paragraph || !block.text.startsWith(u"+--") || !block.text.endsWith(u"-+")) {
        return {std::move(block)};
    }
    std::vector<Block> rows;
    Block row{.kind = Block::Kind::Row, .level = 1, .effects = block.effects};
    for (const QString& line : block.text.replace(u'\n', softBreak).split(softBreak)) {
        if (line.startsWith(u'|')) {
            row.line = row.cells.isEmpty() ? block.line : row.line;
            addDrawnLine(line, row);
        } else if (!row.cells.isEmpty()) {
            rows.push_back(row);
            row.cells.clear();
            ++row.level;
        }
        ++block.line;
    }
    return rows;
}

} // namespace lw::markup
