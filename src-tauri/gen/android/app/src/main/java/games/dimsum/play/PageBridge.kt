package games.dimsum.play

import android.graphics.Color
import android.webkit.JavascriptInterface
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep

/** What the page may ask of Android, as `window.dimsumAndroid`. Its calls arrive off the UI thread. */
@Keep
class PageBridge(private val activity: ComponentActivity) {
  /** Paints the strips round the page, and gives the system's bars icons that show on them. */
  @JavascriptInterface
  fun colourBars(hex: String, isDark: Boolean) {
    val colour = Color.parseColor(hex)
    // Android 7 has only white navigation buttons, so it gets black behind them.
    val style = if (isDark) SystemBarStyle.dark(colour) else SystemBarStyle.light(colour, Color.BLACK)
    activity.runOnUiThread {
      activity.enableEdgeToEdge(style, style)
      activity.window.decorView.setBackgroundColor(colour)
    }
  }
}
