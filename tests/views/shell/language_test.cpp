#include "core/base/tr.h"
#include "core/base/translation.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTest>

namespace lw::test {
namespace {

/// Marks each text that is looked up, so that one that never is stands out.
class MarkingTranslator : public QTranslator {
public:
    static constexpr QChar mark = u'§';

    MarkingTranslator() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        return QByteArrayView(context) == "lw::Tr" ? mark + QString::fromUtf8(source) : QString();
    }
};

/// The texts of the controls, in which users' own texts do not occur.
QStringList controlTexts(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
            button && !button->objectName().startsWith(u"qt_")) {
            texts << button->text();
        } else if (const auto* field = qobject_cast<const QLineEdit*>(widget)) {
            texts << field->placeholderText();
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                texts << tabs->tabText(tab);
            }
        } else if (const auto* menu = qobject_cast<const QMenu*>(widget)) {
            std::ranges::transform(menu->actions(), std::back_inserter(texts), &QAction::text);
        } else if (const auto* table = qobject_cast<const views::ResultTable*>(widget); table && table->rows()) {
            for (const views::Column& column : table->rows()->columns()) {
                // A column that is named after a field of the records has that name as its key too.
                if (column.title != column.key) {
                    texts << column.title;
                }
            }
        }
    }
    return texts;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    // First, as some tables of texts are made only once.
    void noControlEscapesTranslation() {
        const Home home;
        const MarkingTranslator translator;
        Driver user;
        user.openSampleProject();
        QStringList texts = controlTexts(user.window());
        QVERIFY(texts.contains("§&Manual"));
        // A runner-up's button has a node's name and its score.
        static const QRegularExpression word("^(?!.* · ).*[a-z]{3}");
        texts.removeIf(
            [](const QString& text) { return text.contains(MarkingTranslator::mark) || !text.contains(word); });
        texts.removeDuplicates();
        QCOMPARE(texts.join(" | "), "");
    }

    void theFirstWantedLanguageThatIsSpokenWins_data() {
        QTest::addColumn<QStringList>("wanted");
        QTest::addColumn<QString>("history");
        QTest::newRow("a region") << QStringList{"de-AT"} << "Verlauf";
        QTest::newRow("English first") << QStringList{"en-GB", "de"} << "History";
        QTest::newRow("an unknown one first") << QStringList{"fi", "de", "en"} << "Verlauf";
        QTest::newRow("none") << QStringList{"C"} << "History";
    }

    void theFirstWantedLanguageThatIsSpokenWins() {
        QFETCH(const QStringList, wanted);
        const Translation translation(wanted);
        QTEST(Tr::tr("History"), "history");
    }

    void thePreferenceOutranksTheSystem_data() {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QByteArray>("word");
        QTest::newRow("German") << "en_US.UTF-8" << "de" << QByteArray("Beispiel:");
        QTest::newRow("English") << "de_DE.UTF-8" << "en" << QByteArray("Example:");
    }

    void thePreferenceOutranksTheSystem() {
        QFETCH(const QString, system);
        QFETCH(const QString, chosen);
        QFETCH(const QByteArray, word);
        const Home home;
        QCoreApplication::setOrganizationName("linkwright");
        QCoreApplication::setApplicationName("linkwright");
        Driver user;
        user.press("Ctrl+,");
        user.choose("Language (takes effect after a restart)", chosen);
        user.find<QDialog>().accept();
        QSettings().sync();

        // Without a display, too.
        QProcess next;
        next.setEnvironment({"LANG=" + system, "XDG_CONFIG_HOME=" + home.path("settings")});
        next.start(LINKWRIGHT_GUI, {"--help"});
        QVERIFY(next.waitForFinished(-1));
        QVERIFY(next.readAllStandardOutput().contains(word));
    }

    void aTypedPointIsDecimalInGermanToo() {
        const Home home;
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        Driver user;
        user.click("openSample");
        for (const auto& [typed, meant] : {std::pair("0.35", 0.35), {"0,45", 0.45}}) {
            user.find<QDoubleSpinBox>("threshold").setFocus();
            user.press("Ctrl+A");
            user.type(typed);
            user.press("Return");
            QCOMPARE(user.find<QDoubleSpinBox>("threshold").value(), meant);
        }
    }

    void germanFitsASmallScreen() {
        const Home home;
        const Translation german({"de"});
        Driver user;
        user.openSampleProject();
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user.press(key);
            QCOMPARE(user.window().width(), 1280);
            QVERIFY2(!user.find<QScrollArea>(Tr::tr("Inputs and settings")).horizontalScrollBar()->isVisible(), key);
            for (const QLabel* label : user.tab().findChildren<QLabel*>()) {
                QVERIFY2(!label->isVisible() || label->wordWrap() || label->width() >= label->sizeHint().width(),
                         qPrintable(label->text()));
            }
        }
    }

    void numbersFollowTheLocaleOnScreenOnly() {
        const Home home;
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        Driver user;
        user.openSampleProject();
        static const QRegularExpression german(R"(\b0,\d\d)");
        static const QRegularExpression plain(R"(,0\.\d\d)");
        for (const char* key : {"Ctrl+1", "Ctrl+5"}) {
            user.press(key);
            const QAbstractItemModel& model = *user.tab().list().findChild<QTableView*>()->model();
            QStringList shown;
            for (int row = 0; row < model.rowCount(); ++row) {
                for (int column = 0; column < model.columnCount(); ++column) {
                    shown << model.index(row, column).data().toString();
                }
            }
            QVERIFY2(shown.join(u' ').contains(german), key);
            user.exportAs(user.tab().list().exportChoice().fileName, home.path(QString(key) + ".csv"));
            const QString written = contentOf(home.path(QString(key) + ".csv"));
            QVERIFY2(written.contains(plain) && !written.contains(QRegularExpression(R"("0,\d+")")), key);
        }
    }
};

LW_REGISTER_TEST(LanguageTest)

} // namespace lw::test

#include "language_test.moc"
