#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/markup/blocks.h"
#include "core/markup/html.h"
#include "core/markup/markdown_source.h"

#include <md4c.h>

#include <cctype>

namespace lw::markup {
namespace {

/// These control characters stand in for a tilde and an asterisk while md4c reads the text.
constexpr char literalTilde = '\1';
constexpr char literalStar = '\2';

/// Keeps the signs in 5~10 V, ~5 s and 2*3*4 from being taken for striking or emphasis, which would change the numbers.
void shieldArithmetic(QByteArray& source) {
    const auto isOperand = [](char sign) { return std::isalnum(static_cast<unsigned char>(sign)) != 0; };
    char before = ' ';
    for (qsizetype at = 0; at + 1 < source.size(); ++at) {
        const char sign = source.at(at);
        const char after = source.at(at + 1);
        const bool isBetween = isOperand(before) && isOperand(after);
        if (sign == '~' && before != '~' && (isBetween || (after >= '0' && after <= '9'))) {
            source[at] = literalTilde;
        } else if (sign == '*' && isBetween) {
            source[at] = literalStar;
        }
        before = sign;
    }
}

/// Collects the blocks that md4c reports. Markdown may hold HTML, so the content of each block is put together as HTML
/// and then made plain.
class MarkdownReader {
public:
    MarkdownReader(QByteArray source, QString path, Progress progress)
        : m_source(std::move(source)), m_path(std::move(path)), m_progress(std::move(progress)) {}

    Blocks read() {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_NOINDENTEDCODEBLOCKS;
        parser.enter_block = call<&MarkdownReader::enterBlock>;
        parser.leave_block = call<&MarkdownReader::leaveBlock>;
        parser.enter_span = call<&MarkdownReader::enterSpan>;
        parser.leave_span = call<&MarkdownReader::leaveSpan>;
        parser.text = callWithText;
        const int status = md_parse(m_source.constData(), MD_SIZE(m_source.size()), &parser, this);
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        if (status != 0) {
            throw Error({m_path, m_line}, Tr::tr("cannot be read as Markdown."));
        }
        return std::move(m_blocks);
    }

private:
    /// No exception may pass through the C library.
    template <auto Method, typename Type>
    static int call(Type type, void* detail, void* self) {
        return static_cast<MarkdownReader*>(self)->guarded(
            [&](MarkdownReader& reader) { (reader.*Method)(type, detail); });
    }
    static int callWithText(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
        return static_cast<MarkdownReader*>(self)->guarded(
            [&](MarkdownReader& reader) { reader.addText(type, QByteArrayView(text, size)); });
    }
    int guarded(const std::function<void(MarkdownReader&)>& work) {
        try {
            if (!m_failure) {
                work(*this);
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
        return m_failure ? -1 : 0;
    }

    void enterBlock(MD_BLOCKTYPE type, void* detail) {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            return;
        }
        finishBlock();
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_lists.push_back(type == MD_BLOCK_OL ? qint64(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start) : -1);
            if (std::ssize(m_lists) > limits::nesting) {
                throw Error({m_path, m_line},
                            Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
            }
        } else if (type == MD_BLOCK_LI) {
            m_block = {.kind = Block::Kind::ListItem,
                       .level = int(m_lists.size()),
                       .label = m_lists.back() < 0 ? QString() : QString(QString::number(m_lists.back()++) + u'.')};
        } else if (type == MD_BLOCK_H) {
            m_block = {.kind = Block::Kind::Heading, .level = int(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level)};
        } else if (type == MD_BLOCK_CODE) {
            m_block.kind = Block::Kind::Code;
        } else if (type == MD_BLOCK_TABLE) {
            m_rows = 0;
        } else if (type == MD_BLOCK_TR) {
            m_block = {.kind = Block::Kind::Row, .level = ++m_rows};
        }
    }

    void leaveBlock(MD_BLOCKTYPE type, void* /*detail*/) {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            m_block.cells << takeText();
            return;
        }
        if (type == MD_BLOCK_TR) {
            m_blocks.add(m_block, m_path);
        } else if (type == MD_BLOCK_HTML) {
            finishHtml();
        } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_lists.pop_back();
        }
        finishBlock();
        m_block = blockInList();
    }

    void enterSpan(MD_SPANTYPE type, void* detail) {
        m_openImages += type == MD_SPAN_IMG ? 1 : 0;
        if (type == MD_SPAN_DEL) {
            m_html += u"<del>";
        } else if (type == MD_SPAN_A && m_html.isEmpty() && m_block.kind == Block::Kind::ListItem) {
            const MD_ATTRIBUTE& target = static_cast<MD_SPAN_A_DETAIL*>(detail)->href;
            m_isContentsEntry = QByteArrayView(target.text, target.size).startsWith('#');
        }
    }

    void leaveSpan(MD_SPANTYPE type, void* /*detail*/) {
        m_openImages -= type == MD_SPAN_IMG ? 1 : 0;
        if (type == MD_SPAN_DEL) {
            m_html += u"</del>";
        } else if (type == MD_SPAN_A && m_isContentsEntry && m_entryEnd == 0) {
            m_entryEnd = m_html.size();
        }
    }

    void addText(MD_TEXTTYPE type, QByteArrayView bytes) {
        noteLineOf(bytes.data());
        QString text = m_openImages > 0 || type == MD_TEXT_NULLCHAR ? QString() : QString::fromUtf8(bytes);
        text.replace(QLatin1Char(literalTilde), u'~').replace(QLatin1Char(literalStar), u'*');
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
            m_html += type == MD_TEXT_BR ? QString("<br>") : QString(softBreak);
        } else {
            const bool isRaw = type == MD_TEXT_HTML || type == MD_TEXT_ENTITY || m_block.kind == Block::Kind::Code;
            m_html += isRaw ? text : text.toHtmlEscaped();
        }
    }

    /// Most texts point into the source, and so tell their line.
    void noteLineOf(const char* text) {
        const char* counted = m_source.constData() + m_counted;
        if (std::greater_equal<>()(text, counted) && std::less<>()(text, m_source.constData() + m_source.size())) {
            m_line += std::count(counted, text, '\n');
            m_progress.advance(text - counted);
            m_counted += text - counted;
        }
        m_block.line = m_block.line == 0 ? m_line : m_block.line;
    }

    Block blockInList() const { return {.level = int(m_lists.size())}; }

    QString takeText() {
        const QString html = std::exchange(m_html, {});
        if (m_block.kind == Block::Kind::Code || !(html.contains(u'<') || html.contains(u'&'))) {
            return html.trimmed();
        }
        const io::PlainText plain = plainOfHtml(html, {m_path, m_block.line});
        m_block.effects.add(plain.effects);
        m_block.noteStruckStart(plain);
        return plain.text;
    }

    /// A list item that is only a link within the document belongs to a table of contents.
    void finishBlock() {
        if (std::exchange(m_isContentsEntry, false) && m_entryEnd == m_html.size()) {
            m_html.clear();
        }
        m_entryEnd = 0;
        if (!m_html.isEmpty()) {
            m_block.text = takeText();
            for (Block& block : withDrawnTableRead(std::exchange(m_block, blockInList()))) {
                m_blocks.add(std::move(block), m_path);
            }
        }
    }

    void finishHtml() {
        static const QRegularExpression heading(R"((?i)\A\s*<h([1-6])[\s>])");
        int rank = heading.match(m_html).captured(1).toInt();
        const bool hasTable = m_html.contains(u"<table", Qt::CaseInsensitive);
        qsizetype width = 0;
        int rows = 0;
        for (const QString& line : takeText().split(u'\n')) {
            Block block = m_block;
            block.text = line.trimmed();
            if (rank > 0) {
                block.kind = Block::Kind::Heading;
                block.level = std::exchange(rank, 0);
            } else if (hasTable && line.contains(u'\t')) {
                block.kind = Block::Kind::Row;
                block.cells = line.split(u'\t');
                // Empty cells leave no trace, so a row of another width cannot use the header.
                rows = std::exchange(width, block.cells.size()) == block.cells.size() ? rows + 1 : 1;
                block.level = rows;
            }
            m_blocks.add(std::move(block), m_path);
        }
    }

    QByteArray m_source;
    QString m_path;
    Progress m_progress;
    Blocks m_blocks;
    Block m_block;
    QString m_html;
    /// Each open list has its next number here, or -1 if it has bullets.
    std::vector<qint64> m_lists;
    int m_rows = 0;
    int m_openImages = 0;
    bool m_isContentsEntry = false;
    qsizetype m_entryEnd = 0;
    qsizetype m_counted = 0;
    qint64 m_line = 1;
    std::exception_ptr m_failure;
};

} // namespace

Blocks readMarkdown(const QString& path, const QVariantMap& options, const Progress& progress) {
    QByteArray source;
    io::readText(path, options, progress, [&](QByteArrayView piece) { source += piece; });
    source = preparedMarkdown(std::move(source));
    shieldArithmetic(source);
    progress.begin(Tr::tr("Reading"), source.size());
    return MarkdownReader(std::move(source), path, progress).read();
}

} // namespace lw::markup
