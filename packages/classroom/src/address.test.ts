import { expect, test } from 'vitest'
import { publicAddress, reachOf } from './address.ts'

test.each([
  ['file:///E:/fliperama.html', 'here'],
  ['http://localhost:4173/', 'here'],
  ['http://127.0.0.1:4173/', 'here'],
  ['http://[::1]/', 'here'],
  ['http://192.168.0.10:4173/', 'school'],
  ['http://172.20.1.1/', 'school'],
  ['http://servidor/jogos/', 'school'],
  ['http://lab.local/', 'school'],
  ['https://10.example/', 'anywhere'],
  ['https://escola.example/jogos/', 'anywhere'],
])('a link from %s opens: %s', (address, reach) => {
  expect(reachOf(address)).toBe(reach)
})

test.each([
  [' escola.example/jogos ', 'https://escola.example/jogos/'],
  ['192.168.0.10:4173', 'http://192.168.0.10:4173/'],
  ['escola.example:8080', 'https://escola.example:8080/'],
  [
    'http://escola.example/fliperama.html?utm=1#/jogar/genius',
    'http://escola.example/fliperama.html',
  ],
])('"%s" is the address %s', (typed, address) => {
  expect(publicAddress(typed)).toBe(address)
})

test.each([
  ['javascript:alert(1)', 'não parece'],
  ['escola', 'não parece'],
  ['minha escola', 'não parece'],
  ['rita@escola.example', 'não parece'],
  ['localhost:4173', 'só abre neste computador'],
  ['file:///C:/fliperama.html', 'só abre neste computador'],
])('"%s" is refused', (typed, cause) => {
  expect(() => publicAddress(typed)).toThrow(cause)
})
