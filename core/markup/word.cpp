#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/io/tables/table.h"
#include "core/io/zip/zip.h"
#include "core/markup/blocks.h"
#include "core/markup/word_styles.h"

#include <QRegularExpression>

namespace lw::markup {
namespace {

/// Returns what a text shows in the font Symbol, where m is µ and W is Ω. Word may store its codes from U+F000 up.
QString shownInSymbolFont(QString text) {
    static constexpr QStringView capitals = u"ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
    static constexpr QStringView smallLetters = u"αβχδεφγηιϕκλµνοπθρστυϖωξψζ";
    static const QHash<int, QChar> signs{{0x2D, u'−'}, {0xA3, u'≤'}, {0xA5, u'∞'}, {0xAC, u'←'}, {0xAE, u'→'},
                                         {0xB0, u'°'}, {0xB1, u'±'}, {0xB3, u'≥'}, {0xB4, u'×'}, {0xB7, u'•'},
                                         {0xB8, u'÷'}, {0xB9, u'≠'}, {0xBB, u'≈'}, {0xD7, u'⋅'}};
    for (QChar& sign : text) {
        const int code = sign.cell();
        if (sign.row() != 0 && sign.row() != 0xF0) {
            continue;
        }
        if (code >= 'A' && code <= 'Z') {
            sign = capitals[code - 'A'];
        } else if (code >= 'a' && code <= 'z') {
            sign = smallLetters[code - 'a'];
        } else {
            sign = signs.value(code, code <= 0xA0 ? QChar(code) : QChar(QChar::ReplacementCharacter));
        }
    }
    return text;
}

/// Returns the sign that a sym element shows. Those of other fonts than Symbol are pictures.
QString symbolAt(const io::XmlReader& xml) {
    const QChar code(xml.attribute(u"char").right(2).toUShort(nullptr, 16));
    return xml.attribute(u"font") == u"Symbol" ? shownInSymbolFont(code) : QString(u' ');
}

class WordBody {
public:
    WordBody(QString path, WordStyles styles, WordNumbering numbering)
        : m_path(std::move(path)), m_styles(std::move(styles)), m_numbering(std::move(numbering)) {}

    Blocks read(io::XmlReader& xml) {
        if (!xml.nextBelow(0) || xml.name() != u"document") {
            throw Error({m_path}, Tr::tr("is not a Word document. Save it from Word as .docx."));
        }
        Blocks blocks;
        readBlocks(xml, blocks);
        m_footnotes.report(Tr::plural("Left out %Ln {footnote or endnote|footnotes or endnotes}", m_footnotes.count()),
                           blocks.notes);
        m_hidden.report(Tr::plural("Left out the hidden text of %Ln {paragraph|paragraphs}", m_hidden.count()),
                        blocks.notes);
        return blocks;
    }

private:
    struct Paragraph {
        WordFormat format;
        io::TextBuilder text;
        bool isAllBold = true;
        bool hasHiddenText = false;
        /// These are the contents of its text boxes.
        Blocks boxes;
    };

    void readBlocks(io::XmlReader& xml, Blocks& blocks) {
        Paragraph paragraph;
        for (const int depth = xml.depth(); xml.nextBelow(depth);) {
            if (xml.name() == u"p") {
                ++m_line;
                paragraph.format = {};
                readInline(xml, paragraph, {});
                // A paragraph whose mark is deleted runs on into the next.
                if (!paragraph.format.isDeleted) {
                    finish(std::exchange(paragraph, {}), blocks);
                }
            } else if (xml.name() == u"tbl") {
                finish(std::exchange(paragraph, {}), blocks);
                readTable(xml, blocks);
            } else if (xml.name() == u"gridSpan") {
                m_span = xml.attribute(u"val").toInt();
            } else if (xml.name() == u"Fallback" || xml.name().endsWith(u"Change")) {
                xml.readText();
            }
        }
        finish(std::move(paragraph), blocks);
    }

    /// Reads all that is within an element of a paragraph. The format is that of the elements around it.
    void readInline(io::XmlReader& xml, Paragraph& paragraph, WordFormat format) {
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            const QStringView name = xml.name();
            if (name == u"pPr") {
                paragraph.format.read(xml);
                paragraph.format = m_styles.resolved(paragraph.format);
            } else if (name == u"rPr") {
                WordFormat own;
                own.read(xml);
                own = m_styles.resolved(own);
                own.inherit(format);
                format = own;
            } else if (name == u"del" || name == u"moveFrom") {
                paragraph.text.add(xml.readText(), {.struck = true});
            } else if (name == u"txbxContent") {
                readBlocks(xml, paragraph.boxes);
            } else if (name == u"footnoteReference" || name == u"endnoteReference") {
                m_footnotes.add(m_line);
            } else if (name == u"num" || name == u"den") {
                readFractionPart(xml, paragraph, format);
            } else if (name != u"Fallback" && !name.endsWith(u"Pr") && !addContent(xml, paragraph, format)) {
                // In an equation, "sup"  is an exponent.
                WordFormat inner = format;
                inner.raised = name == u"sup" ? true : format.raised;

                readInline(xml, paragraph, inner);
            }
        }
    }

    /// Reads the numerator or denominator of a fraction in an equation, so that the two make (1/2) or ((a+b)/c).
    void readFractionPart(io::XmlReader& xml, Paragraph& paragraph, const WordFormat& format) {
        static const QRegularExpression oneTerm(R"(\A(?:[\d.,]*|\p{L})\z)");
        const bool isNumerator = xml.name() == u"num";
        Paragraph part{.format = paragraph.format};
        readInline(xml, part, format);
        const QString text = part.text.take().text;
        const QString term = text.contains(oneTerm) ? text : QString(u'(' + text + u')');
        if (!text.isEmpty()) {
            paragraph.text.add(isNumerator ? QString(u'(' + term) : QString(u'/' + term + u')'),
                               {.raised = format.raised.value_or(false)});
        }
    }

    /// Returns false if the element is not text, nor stands for a character.
    static bool addContent(io::XmlReader& xml, Paragraph& paragraph, WordFormat format) {
        static const QHash<QString, QString> characters{
            {"tab", " "}, {"ptab", " "}, {"br", "\n"}, {"cr", "\n"}, {"noBreakHyphen", "-"}};
        const QString name = xml.name().toString();
        if (name != u"t" && name != u"sym" && !characters.contains(name)) {
            return false;
        }
        const QString text = name == u"t" ? xml.readText() : (name == u"sym" ? symbolAt(xml) : characters.value(name));
        format.inherit(paragraph.format);
        if (format.hidden.value_or(false)) {
            paragraph.hasHiddenText = true;
        } else if (name == u"br" || name == u"cr") {
            paragraph.text.addBreak();
        } else {
            paragraph.text.add(name == u"t" && format.symbolic.value_or(false) ? shownInSymbolFont(text) : text,
                               {.struck = format.struck.value_or(false), .raised = format.raised.value_or(false)});
            paragraph.isAllBold = paragraph.isAllBold && (format.bold.value_or(false) || text.trimmed().isEmpty());
        }
        return true;
    }

    void finish(Paragraph paragraph, Blocks& blocks) {
        static const QRegularExpression code(R"(\p{Lu}.*\d)");
        const WordFormat& format = paragraph.format;
        const io::PlainText plain = paragraph.text.take();
        Block block{.line = m_line, .text = plain.text, .effects = plain.effects, .isBold = paragraph.isAllBold};
        block.noteStruckStart(plain);
        if (const int list = format.list.value_or(0); list != 0 && !format.isDeleted) {
            block.kind = Block::Kind::ListItem;
            block.level = format.listLevel.value_or(0) + 1;
            block.label = m_numbering.nextLabel(list, format.listLevel.value_or(0));
        }
        if (const int rank = format.rank.value_or(0); rank > 0) {
            block.kind = Block::Kind::Heading;
            block.level = rank;
        }
        // A cell or a line may hold nothing but an automatic number.
        if (block.text.isEmpty() && !plain.effects.struck && (m_openTables > 0 || block.label.contains(code))) {
            block.text = std::exchange(block.label, {});
        }
        if (paragraph.hasHiddenText) {
            m_hidden.add(m_line);
        }
        m_tableEffects.add(plain.effects);
        if (!format.isContentsEntry) {
            blocks.add(std::move(block), m_path);
        }
        for (Block& boxed : paragraph.boxes.blocks) {
            blocks.add(std::move(boxed), m_path);
        }
    }

    void readTable(io::XmlReader& xml, Blocks& blocks) {
        ++m_openTables;
        int place = 0;
        for (const int depth = xml.depth(); xml.nextBelow(depth);) {
            if (xml.name() == u"tr") {
                place += readRow(xml, place + 1, blocks) ? 1 : 0;
            }
        }
        --m_openTables;
    }

    /// Returns whether it was a row of several cells.
    bool readRow(io::XmlReader& xml, int place, Blocks& blocks) {
        constexpr int widestRow = 63;
        Block row{.kind = Block::Kind::Row, .level = place, .line = m_line + 1};
        WordFormat format;
        Blocks cell;
        int cellCount = 0;
        m_tableEffects = {};
        for (const int depth = xml.depth(); xml.nextBelow(depth);) {
            if (xml.name() == u"trPr") {
                format.read(xml);
            } else if (xml.name() == u"tc" && !format.isDeleted) {
                // A cell that spans columns is followed by an empty one for each.
                row.cells << QStringList(cellCount++ == 0 ? 0 : std::clamp(m_span, 1, widestRow) - 1, QString());
                m_span = 1;
                cell = {};
                readBlocks(xml, cell);
                row.cells << mapped(cell.blocks, &Block::labelled).join(u'\n');
            }
        }
        row.effects = m_tableEffects;
        // A row of one cell is only a frame around its content.
        if (cellCount != 1) {
            cell.blocks = {row};
        }
        for (Block& block : cell.blocks) {
            blocks.add(std::move(block), m_path);
        }
        return cellCount > 1;
    }

    QString m_path;
    WordStyles m_styles;
    WordNumbering m_numbering;
    qint64 m_line = 0;
    int m_openTables = 0;
    /// This is the number of columns that the last cell spans.
    int m_span = 1;
    /// These include the effects on paragraphs of the row that were left without text.
    io::TextEffects m_tableEffects;
    io::Tally m_footnotes;
    io::Tally m_hidden;
};

} // namespace

Blocks readWord(const QString& path, const Progress& progress) {
    // Word for the web names the main part document2.xml.
    static const QRegularExpression mainPart(R"(\Aword/document\d*\.xml\z)");
    io::ZipArchive zip(path);
    const qsizetype main = zip.members().indexOf(mainPart);
    if (main < 0) {
        throw Error({path}, Tr::tr("is not a Word document. Save it from Word as .docx."));
    }
    const auto readPart = [&](const QString& member, const std::function<void(io::XmlReader&)>& read) {
        if (zip.members().contains(member)) {
            zip.read(member, [&](QIODevice& bytes) {
                progress.begin(Tr::tr("Reading"), bytes.bytesAvailable());
                io::XmlReader xml(bytes, path + u'/' + member, progress);
                read(xml);
            });
        }
    };
    WordStyles styles;
    WordNumbering numbering;
    Blocks blocks;
    readPart("word/styles.xml", [&](io::XmlReader& xml) { styles.read(xml); });
    readPart("word/numbering.xml", [&](io::XmlReader& xml) { numbering.read(xml); });
    readPart(zip.members()[main], [&](io::XmlReader& xml) { blocks = WordBody(path, styles, numbering).read(xml); });
    return blocks;
}

} // namespace lw::markup
