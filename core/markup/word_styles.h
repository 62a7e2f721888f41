#pragma once

#include "core/io/input/xml.h"

#include <QHash>

#include <array>
#include <optional>

namespace lw::markup {

/// Holds the properties that a style, a paragraph or a run of a Word document sets itself.
struct WordFormat {
    /// This is the style that gives the other properties.
    QString style;
    std::optional<bool> struck;
    std::optional<bool> raised;
    std::optional<bool> hidden;
    std::optional<bool> bold;
    /// This is true if the font is Symbol.
    std::optional<bool> symbolic;
    /// This is the rank of a heading from 1, or 0 for body text.
    std::optional<int> rank;
    std::optional<int> list;
    std::optional<int> listLevel;
    bool isContentsEntry = false;
    /// This is true if the paragraph's mark or the table's row is deleted as a tracked change.
    bool isDeleted = false;

    /// Adds the properties in the pPr, rPr or trPr element at which the reader stands.
    void read(io::XmlReader& xml);
    /// Takes from the other format what this one does not set.
    void inherit(const WordFormat& other);
};

class WordStyles {
public:
    /// Reads styles.xml.
    void read(io::XmlReader& xml);
    /// Returns the format with what it inherits from its style.
    WordFormat resolved(WordFormat format) const;

private:
    QHash<QString, WordFormat> m_styles;
};

/// Counts the numbered paragraphs of a Word document, whose numbers are not in its text.
class WordNumbering {
public:
    static constexpr std::size_t levelCount = 9;

    /// Reads numbering.xml.
    void read(io::XmlReader& xml);
    /// Counts a paragraph of this list, and returns its number as Word shows it. A bullet gives an empty text.
    QString nextLabel(int list, int level);

private:
    struct Level {
        int start = 0;
        QString format;
        QString text;
        bool neverRestarts = false;
    };
    using Levels = std::array<Level, levelCount>;
    struct Definition {
        Levels levels;
        /// The levels are those of the definition that has this list style, if one is named.
        QString linkedStyle;
    };
    struct List {
        /// Lists with the same definition go on counting from each other.
        int definition = 0;
        Levels levels;
        /// These levels start anew at their first paragraph in this list.
        std::array<bool, levelCount> restarts{};
    };

    static void readLevel(io::XmlReader& xml, Levels& levels);
    void readDefinition(io::XmlReader& xml);
    void readList(io::XmlReader& xml);

    QHash<int, Definition> m_definitions;
    QHash<QString, int> m_definitionOfStyle;
    QHash<int, List> m_lists;
    QHash<int, std::array<std::optional<qint64>, levelCount>> m_counts;
};

} // namespace lw::markup
