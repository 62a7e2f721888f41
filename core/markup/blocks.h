#pragma once

#include "core/base/progress.h"
#include "core/io/input/plain_text.h"
#include "core/io/tables/table.h"

#include <QStringList>
#include <QVariantMap>

#include <vector>

namespace lw::markup {

/// A paragraph, heading, list item or table row of a document.
struct Block {
    enum class Kind : quint8 { Paragraph, Heading, ListItem, Code, Row };

    Kind kind = Kind::Paragraph;
    /// This is a heading's rank, the depth within lists, or a row's place in its table. Each counts from 1.
    int level = 0;
    /// In a Word document, this is the number of the paragraph.
    qint64 line = 0;
    /// This is the automatic number, such as "2.1" or "REQ-7".
    QString label;
    /// A row has its cells here too, separated by tabs.
    QString text;
    QStringList cells;
    io::TextEffects effects;
    /// People who use no styles make a heading by setting a whole paragraph in bold.
    bool isBold = false;
    /// These are the struck paragraphs right above it, and its own beginning if that is struck.
    QStringList struckBefore;

    void noteStruckStart(const io::PlainText& plain) {
        if (const QString start = plain.struckStart.simplified(); !start.isEmpty()) {
            struckBefore << start;
        }
    }

    QString labelled() const { return label.isEmpty() ? text : QString(label + u' ' + text); }
};

/// This stands in a block's text where a line of the file ends, but the sentence may go on.
constexpr QChar softBreak(QChar::LineSeparator);

struct Blocks {
    std::vector<Block> blocks;
    /// These say what was not read, each in a sentence for the user.
    QStringList notes;
    /// These are the paragraphs that are struck or deleted as a whole.
    io::Tally struck;
    /// Their texts wait here for the next block.
    QStringList struckTexts;

    /// Adds the block, unless it has no text. Throws Error past limits::tableRows.
    void add(Block block, const QString& file);
};

/// Reads CommonMark with GitHub's tables, task lists and struck text. Throws Error.
Blocks readMarkdown(const QString& path, const QVariantMap& options, const Progress& progress);

/// Reads the body of a .docx file as it is with all tracked changes accepted. Throws Error.
Blocks readWord(const QString& path, const Progress& progress);

} // namespace lw::markup
